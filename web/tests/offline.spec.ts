import { answer, savedMatch, skipPauses } from './support/bot';
import { items, NOON, ownGame } from './support/history';
import { BOTS, FAR_AWAY, PARTY, PLAY, PUZZLES } from './support/home';
import { expectPresentable } from './support/looks';
import { test } from './support/offline';
import { built, cacheNames, visit, watchMemory, withoutSimd } from './support/site';
import {
  attempt,
  button,
  expectPly,
  headline,
  pageTitle,
  play,
  press,
  verdict,
} from './support/table';
import { expect } from './support/test';

test('with its host stopped, the site plays Wasabi, rates, reviews and solves a puzzle', async ({
  page,
  host,
  request,
}) => {
  await page.clock.install({ time: '2027-01-06T12:00:00' });
  await visit(page, host.url);
  await host.stop();
  await page.reload();

  await press(page, BOTS, 'Bots');
  await page.getByRole('radio', { name: /Wasabi/ }).check();
  await press(page, 'Play Wasabi');
  await expect(page.locator('.far .seat .name')).toHaveText('Wasabi');
  await skipPauses(page, 0);
  // The test picks the person's worst moves with a server that the page knows nothing of.
  const ask = async (data: object) => (await request.post('internal/engine', { data })).json();
  while (!(await verdict(page).isVisible())) {
    const { rules, moves } = await savedMatch(page);
    const { position } = (await ask({ game: { rules, moves } })).game.view;
    await answer(page, (await ask({ analyze: { rules, position } })).analyze.moves.at(-1).move);
  }
  await expect(verdict(page)).toContainText('Wasabi wins!');

  await press(page, 'Where did it turn?');
  await expect(page.locator('.review-title h2')).toHaveText(/It turned at move \d/);

  await page.goto(host.url);
  await press(page, PUZZLES, 'Medium');
  await expect(headline(page)).toHaveText('Find the only defense');
  await attempt(page, 'e3-d3');
  await expect(page.locator('.verdict')).toContainText('Solved!');

  await page.goto(host.url);
  await expect(page.locator('.home-chip')).toHaveText(/^\s*9\d\d\?$/);
});

test('after one visit the other screens work with no network', async ({ page, host }) => {
  await visit(page, host.url);
  await host.stop();
  await page.goto(`${host.url}index.html?from=home#/play`);
  await play(page, 'c3 b2');
  for (const [screen, shown] of [
    ['learn', '.table[data-ply]'],
    ['analysis', '.board'],
    ['print', '.board'],
    ['guide', '.fair-rules .win'],
    ['bot?level=padron', '.table[data-ply]'],
    ['progress', 'a[href="#/bot?level=padron"]'],
    ['puzzles/archive', '.month'],
    ['backup', '.button.primary'],
  ]) {
    await page.goto(`${host.url}#/${screen}`);
    await page.reload();
    await expect(page.locator(`main:not(.trouble) ${shown}, main${shown}`).first()).toBeVisible();
  }
  await page.goto(host.url);
  await page.getByRole('combobox').selectOption({ label: 'Español' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});

test('with no network, a lost game becomes a position to practice', async ({ page, host }) => {
  await visit(page, host.url);
  await host.stop();
  const history = items({ history: { games: [ownGame('lost', 'o', NOON)] } });
  await page.evaluate((all) => Object.assign(localStorage, all) && null, history);
  await page.goto(`${host.url}#/progress/practice`);
  await page.reload();
  await expect(headline(page)).toHaveText('Find a move that doesn’t lose');
});

test('a signal too weak to answer does not keep the app from starting', async ({ page, host }) => {
  await visit(page, host.url);
  host.isSilent = true;
  await page.reload();
  await press(page, PLAY);
  await play(page, 'c3');
});

test('a copy that another site on the origin deleted is restored', async ({ page, host }) => {
  await visit(page, host.url);
  const [name] = await cacheNames(page);
  const count = () =>
    page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, name);
  const whole = await count();
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await expect.poll(count).toBe(whole);
  await host.stop();
  await page.reload();
  await press(page, PLAY);
  await play(page, 'c3');
});

test('caches that fail to open leave the site working online', async ({ page, host, context }) => {
  await visit(page, host.url);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    caches.match = () => Promise.reject(new TypeError('Internal error'));
  });
  await page.goto(`${host.url}?again#/bot?level=wasabi&side=o`);
  await expectPly(page, 1);
});

test('the site can be installed, and keeps to its sub-path', { tag: '@whole-browser' }, async ({
  page,
  host,
  context,
}) => {
  await visit(page, host.url);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url]);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
    host.url,
  );
});

test('solving every kind of goal does not pile up memory', async ({ page, host }) => {
  const megabytes = await watchMemory(page);
  await page.goto(`${host.url}#/guide`);
  await expect(page.locator('.fair-rules td[class]')).toHaveCount(6, { timeout: 120_000 });
  expect(await megabytes()).toBeLessThan(70);
});

test('a site without a server offers no rooms, and says why', async ({ page, host }) => {
  await page.goto(host.url);
  await expect(button(page, PARTY)).toHaveAttribute('href', '#/party');
  await expect(button(page, 'Join with a code')).toHaveCount(0);
  await press(page, 'Far away By link');
  await expect(page.locator('.way')).toHaveText([/^By link /]);
  await page.goto(`${host.url}#/invite`);
  await expect(pageTitle(page)).toHaveText('Playing online needs a server');
  await expect(button(page, 'Play by link')).toHaveAttribute('href', '#/turn');
  await page.goto(`${host.url}#/room/KZRMT`);
  await expect(pageTitle(page)).toHaveText('Many phones need a server');
  await expectPresentable(page, 'site-no-rooms');
});

test('a site with a server leads there for rooms', async ({ page, host, context }) => {
  host.folder = built('linked');
  const rooms = 'http://party.test/rooms/';
  await context.route(`${rooms}**`, (route) => route.fulfill({ body: 'the server' }));
  await visit(page, host.url);
  await expect(button(page, 'Join with a code')).toHaveAttribute('href', `${rooms}#/join`);
  await press(page, FAR_AWAY);
  await expect(button(page, /^A room for two/)).toHaveAttribute('href', `${rooms}#/invite`);
  await expect(button(page, /^Find a player/)).toHaveAttribute('href', `${rooms}#/find`);
  await press(page, 'Home', PARTY);
  await expect(button(page, /^Party on many phones/)).toHaveAttribute('href', `${rooms}#/host`);
  await page.goto(`${host.url}#/room/KZRMT?host=key`);
  await expect(page).toHaveURL(`${rooms}#/room/KZRMT?host=key`);
});

test('the site says so if the browser cannot run the engine', async ({ page, host }) => {
  await withoutSimd(page);
  await page.goto(`${host.url}#/play`);
  await expect(pageTitle(page)).toHaveText('The game can’t start here');
  await expectPresentable(page, 'site-no-engine');
});

test('a worker that did not load is tried again on request', async ({ page, host }) => {
  host.missing = /worker-/;
  await page.goto(`${host.url}#/play`);
  await expect(pageTitle(page)).toHaveText('The game can’t start here');
  host.missing = null;
  await press(page, 'Try again');
  await play(page, 'c3');
});
