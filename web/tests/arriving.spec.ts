import { PICTURED, pictureOf } from '../src/game/rules/pictures';
import { PLAY } from './support/home';
import {
  button,
  expectPieces,
  expectPly,
  headline,
  hint,
  openSeries,
  play,
  press,
  SQUARE_WIN,
  verdict,
  withholdFrames,
} from './support/table';
import { expect, test } from './support/test';

test('one tap reaches a board, within 80 KB of first load', { tag: '@whole-browser' }, async ({
  page,
}) => {
  const sizes: Promise<number>[] = [];
  const names: string[] = [];
  page.on('response', (response) => {
    names.push(response.url());
    sizes.push(
      response
        .request()
        .sizes()
        .then((sent) => sent.responseBodySize + sent.responseHeadersSize),
    );
  });
  await page.goto('./');
  await button(page, PLAY).tap();
  await expect(headline(page)).toHaveText('Your turn, Gold');
  await play(page, 'c3');
  await page.evaluate(() => document.fonts.ready.then(() => null));
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`first load: ${total} bytes`);
  expect(names.filter((name) => name.endsWith('.woff2'))).toHaveLength(1);
  expect(total).toBeLessThanOrEqual(80_000);
});

test('the home screen leads to the license notices, under a sub-path too', async ({
  page,
  context,
  server,
}) => {
  await context.route('**/games/**', async (route) => {
    const url = route.request().url().replace('/games/', '/');
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto('./games/');
  await press(page, 'About');
  const [notices] = await Promise.all([context.waitForEvent('page'), press(page, 'Licenses')]);
  await expect(notices).toHaveURL(`${server.url}games/licenses.txt`);
  await expect(notices.locator('body')).toContainText(/preact/i);
});

test('back and forward move between screens, and back closes a sheet', async ({ page }) => {
  await page.goto('./');
  await press(page, 'Rules', 'Let’s play');
  await play(page, 'c3');
  await press(page, 'More', 'Moves');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectPly(page, 1);
  await page.goBack();
  await expect(page).toHaveTitle('How to play · Tostadas');
  await page.goBack();
  await expect(button(page, /^Resume Gold vs Blue/)).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expectPly(page, 1);
});

test('closing a sheet gives the keyboard back its place', async ({ page }) => {
  await page.goto('./#/play');
  await button(page, 'More').press('Enter');
  await button(page, 'Moves').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Moves' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More')).toBeFocused();
});

test('a game survives a reload, and shows in a second tab', async ({ page, context }) => {
  await page.goto('./#/play');
  await play(page, 'c3 c2 b2');
  await page.reload();
  await expectPly(page, 3);
  const other = await context.newPage();
  await other.goto(page.url());
  await play(other, 'e5');
  await expectPly(page, 4);
  await expectPieces(page, 'blue', 'c2 e5');
});

test('a link replays its game in another browser', { tag: '@quick' }, async ({ page, browser }) => {
  await openSeries(page, SQUARE_WIN, { starter: 'blue', names: { gold: 'Zoë', blue: '李' } });
  await press(page, 'Share');
  const link = await page.getByRole('textbox').inputValue();

  const friend = await browser.newPage();
  await friend.clock.install();
  await friend.goto(link);
  await expect(async () => {
    await friend.clock.runFor(1000);
    await expect(verdict(friend)).toContainText('李 wins!', { timeout: 100 });
  }).toPass({ intervals: [0] });
  await expectPieces(friend, 'blue', 'b2 b4 d2 d4');
  await withholdFrames(friend);
  await press(friend, 'Back to the start', 'Next move');
  await expect(headline(friend)).toHaveText('Move 1 of 5');
  await friend.keyboard.press('ArrowRight');
  await expect(hint(friend)).toHaveText('Zoë dropped on c2.');
  await expect(headline(friend)).toHaveText('Move 1 of 5');
  await friend.keyboard.press('ArrowRight');
  await expect(headline(friend)).toHaveText('Move 2 of 5');
  await friend.close();
});

test('the link can be copied on plain HTTP, which has no clipboard API', {
  tag: '@whole-browser',
}, async ({ page, server }) => {
  await page.goto(`http://party.test:${server.port}/#/play`);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await play(page, 'c3');
  await press(page, 'More', 'Share', 'Copy the link');
  await expect(button(page, 'Copied!')).toBeVisible();
  await press(page, 'Close', 'More', 'Names and score');
  await page.getByLabel('Name for Gold').press('ControlOrMeta+v');
  await expect(page.getByLabel('Name for Gold')).toHaveValue(/^http:\/\/party\.test/);
});

test('the pictured wins and near misses are so by the engine', async ({ request }) => {
  for (const [rules, groups] of Object.entries(PICTURED)) {
    for (const [group, names] of Object.entries(groups)) {
      for (const name of names) {
        const [a, b, c, d] = pictureOf(name, 'good').pieces.x;
        const game = { rules, moves: [a, 'a5', b, 'b5', c, 'e1', d] };
        const answer = await (await request.post('internal/engine', { data: { game } })).json();
        expect(answer.game.view.goal !== null, `${name} under ${rules}`).toBe(group === 'wins');
      }
    }
  }
});
