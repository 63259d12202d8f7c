import {
  open,
  reply,
  send,
  startSeries,
  storedIn,
  withoutStorage,
  withShareSheet,
} from './support/by-link';
import { test } from './support/offline';
import { expectPieces, expectPly, headline, play, press, verdict } from './support/table';
import { expect, watchForFaults } from './support/test';

test('two browsers play a series of two games by link, one of them with no storage', async ({
  page: ana,
  browser,
  host,
  faults,
}) => {
  const chatApp = await browser.newContext({ serviceWorkers: 'block' });
  const ben = await chatApp.newPage();
  watchForFaults(ben, faults);
  await Promise.all([withShareSheet(ana), withShareSheet(ben), withoutStorage(ben)]);

  await startSeries(ana, host.url, 'Ana');
  await play(ana, 'a1');
  await open(ben, await send(ana), 1);
  await expect(headline(ben)).toHaveText('Your turn');
  await press(ben, 'Your name');
  await ben.getByLabel('Your name').fill('Ben');
  await press(ben, 'OK');
  await expect(headline(ben)).toHaveText('Your turn, Ben');
  await play(ben, 'e5');
  await ben.reload();
  await expect(headline(ben)).toHaveText('Ready to send');
  await expect(ben.locator('.notice')).toHaveCount(0);
  let link = await send(ben);
  for (const [at, move] of ['a2', 'e4', 'a3', 'e3', 'a4'].entries())
    link = await reply(at % 2 ? ben : ana, link, move);
  await expect(verdict(ana)).toContainText('You win!');

  await open(ben, link, 7);
  await expect(verdict(ben)).toContainText('Ana wins!');
  await expect(ben.locator('.score')).toHaveText('Ben 0 – Ana 1');
  await press(ben, 'Where did it turn?');
  await expect(ben.locator('.review-title h2')).toHaveText(/It turned at move \d/);
  await ben.goBack();
  await press(ben, 'Play again, Ben starts');
  await expectPly(ben, 0);
  await play(ben, 'b2');
  link = await send(ben);
  for (const [at, move] of ['e5', 'b3', 'e4', 'c2', 'a5', 'c3'].entries())
    link = await reply(at % 2 ? ben : ana, link, move);
  await expect(ben.locator('.score')).toHaveText('Ben 1 – Ana 1');

  await open(ana, link, 7);
  await expect(verdict(ana)).toContainText('Ben wins!');
  await expectPieces(ana, 'blue', 'b2 b3 c2 c3');
  await expect(ana.locator('.score')).toHaveText('Ana 1 – Ben 1');
  await ana.reload();
  await expectPly(ana, 7);
  expect(await storedIn(ana, 'earlier')).toHaveLength(2);
  expect(await storedIn(ana, 'history')).toMatchObject([
    { side: 'x', opponent: null, counts: false },
    { side: 'o', opponent: null, counts: false },
  ]);
  expect(await storedIn(ana, 'by-link')).toMatchObject([
    { opponent: 'Ben', waiting: 'rematch', wins: 1, losses: 1, draws: 0 },
  ]);
  await chatApp.close();
});
