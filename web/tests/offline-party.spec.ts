import { awardsOn, saveCard } from './support/cards';
import { PARTY } from './support/home';
import { test } from './support/offline';
import {
  begin,
  chips,
  complaint,
  latest,
  onPaper,
  onPhone,
  SIX,
  typeNames,
  winOnPaper,
  winOnPhone,
} from './support/one-phone';
import { podium, standingsOn } from './support/party';
import { visit } from './support/site';
import { button, expectPly, pageTitle, play, press } from './support/table';
import { expect } from './support/test';

test('with the network off, six play a knockout with a paper board, an undo and a reload', async ({
  page,
  host,
  context,
}) => {
  await visit(page, host.url);
  await host.stop();
  await context.setOffline(true);
  await page.reload();
  await press(page, PARTY);
  await begin(page, SIX, { format: 'Knockout', paper: 1 });

  // The draw is by chance. Whoever is earlier in the alphabet wins, so Ana must win it all.
  const inOrder = async (pair: typeof onPhone) => (await pair(page).allInnerTexts()).sort();
  const [stronger, weaker] = await inOrder(onPaper);
  await winOnPaper(page, weaker);
  await page.reload();
  await press(page, 'Undo');
  await expect(latest(page)).toHaveText(`Undone: ${weaker} beat ${stronger}.`);

  const played = { phone: 0, paper: 0 };
  while (played.phone + played.paper < 5) {
    await expect(page.locator('.phone-card, .who-won').first()).toBeVisible();
    const [[atPaper, beaten], [atPhone]] = [await inOrder(onPaper), await inOrder(onPhone)];
    if (atPaper) {
      await press(page, `${atPaper} won`);
      await expect(latest(page)).toHaveText(`${atPaper} beat ${beaten}.`);
    } else await winOnPhone(page, atPhone);
    played[atPaper ? 'paper' : 'phone']++;
  }
  expect(played).toEqual({ phone: 3, paper: 2 });
  await expect(page.getByText('Ana wins the party!')).toBeVisible();
  await page.reload();
  await expect(podium(page).locator('.step-1 .name')).toHaveText('Ana');
  const losses = (await standingsOn(page)).map((row) => /–0–(\d)/.exec(row)?.[1]);
  expect(losses).toEqual(['0', '1', '1', '1', '1', '1']);
  await expect(awardsOn(page)).toHaveCount(6);
  await press(page, /^Ana Top tostada/);
  expect(await saveCard(page)).toBe('tostadas-Ana.png');
});

test('the page loads the party’s code only for a party', async ({ browser, host }) => {
  const page = await browser.newPage({ serviceWorkers: 'block', hasTouch: true });
  const modules: string[] = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && modules.push(request.url()));
  await page.goto(`${host.url}#/bot?level=wasabi&side=o`);
  await expectPly(page, 1);
  expect(modules.filter((url) => url.includes('party'))).toEqual([]);
  await page.goto(`${host.url}#/party`);
  await begin(page, SIX);
  expect(modules.filter((url) => url.includes('party'))).toHaveLength(1);
  await page.close();
});

test('names are judged on the device as a server judges them', async ({ page, host }) => {
  await page.goto(`${host.url}#/party`);
  await typeNames(page, 'Chloe\u0301', 'ΟΔΟΣ', '👩‍👩‍👧'.repeat(3));
  await expect(chips(page)).toHaveText(['Chloé', 'ΟΔΟΣ', '👩‍👩‍👧'.repeat(3)]);
  for (const twin of ['ＣＨＬＯÉ', 'οδοσ']) {
    await typeNames(page, twin);
    await expect(complaint(page)).toContainText(`${twin} is here already.`);
  }
});

test('a party whose code did not load says so, and starts on request', async ({
  browser,
  host,
}) => {
  const page = await browser.newPage({ serviceWorkers: 'block', hasTouch: true });
  host.missing = /party.*\.wasm/;
  await page.goto(`${host.url}#/party`);
  await expect(pageTitle(page)).toHaveText('The party can’t start here');
  host.missing = null;
  await press(page, 'Try again');
  await begin(page, SIX);
  await page.close();
});

test('the binary’s party goes on when its server has gone', async ({ page, offlineServer }) => {
  await visit(page, `${offlineServer.url}#/party`);
  await begin(page, SIX);
  await offlineServer.kill();
  await press(page, 'Play');
  await play(page, 'c3');
  await page.reload();
  await expect(button(page, 'Take back')).toBeEnabled();
});
