// Plays an evening, and keeps all that it stored in a new folder of `testdata/released`.
// `tests/released.spec.ts` opens that again, and knows the games that are played here.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { answer, playOut } from '../tests/support/bot';
import { Guests, WON_BY } from '../tests/support/guests';
import { allStored } from '../tests/support/history';
import { solveWithHints } from '../tests/support/puzzles';
import { answers, PUZZLE_DAY, RELEASED, startOn } from '../tests/support/released';
import { alternate, decodeQr, expect, seatPair, test } from '../tests/support/room';
import { Server, tostadas } from '../tests/support/server';
import { attempt, expectPly, play, press, SQUARE_WIN } from '../tests/support/table';
import { playMoreWays } from './more-ways';

const shared = (page: Page) => page.getByRole('textbox').inputValue();

async function playSeries(page: Page, folder: string) {
  await page.goto('./#/play');
  await press(page, 'More', 'Names and score');
  await page.getByLabel('Name for Gold').fill('Zoë & 明');
  await page.keyboard.press('Enter');
  await play(page, SQUARE_WIN);
  await press(page, 'Share');
  const replay = await shared(page);
  const download = page.waitForEvent('download');
  await press(page, 'Save as a file');
  await (await download).saveAs(join(folder, 'game.txt'));
  await press(page, 'Close', 'Where did it turn?');
  await expect(page).toHaveURL(/review/);
  const review = page.url();
  await page.goto('./#/play');
  await press(page, 'Play again, Blue starts');
  await play(page, 'c3 c2 b2');
  await press(page, 'More');
  await page.getByLabel('Sound').uncheck();
  await page.getByLabel('Warnings and hints').check();
  await press(page, 'Close');
  return { replay, review };
}

async function practice(page: Page) {
  await page.goto('./#/analysis?rules=classic&start=o..../.xox./..xo./.xo../.....+x');
  await play(page, 'c3-d2 a5-a4');
  await press(page, 'Previous move', 'More', 'Share');
  const analysis = await shared(page);

  await page.goto('./#/learn');
  for (const move of ['b4', 'a1']) {
    await expectPly(page, 0);
    await attempt(page, move);
    await press(page, 'Next');
  }

  await page.clock.install({ time: PUZZLE_DAY });
  await page.goto('./#/puzzles');
  await solveWithHints(page, 2);

  await page.goto('./#/bot?level=mild');
  await playOut(page, 'best');
  await press(page, 'Turn up the heat: Medium');
  await answer(page, 'c3');
  return { analysis };
}

async function playInRoom(ana: Page, ben: Page) {
  const { code } = await seatPair(ana, ben);
  await alternate(ana, ben, SQUARE_WIN);
  await press(ana, 'Play again, Ben starts');
  await press(ben, 'Ana is ready. Play again!');
  await alternate(ben, ana, 'c3 b2 d4');
  await press(ana, 'More', 'Lobby and settings', 'More', 'Host from your phone');
  await ana.getByText('Show the private code').click();
  return { code, host: await decodeQr(ana, 'Private QR code') };
}

async function startTournament(page: Page) {
  const guests = await Guests.gather(page);
  await guests.join('Cy', 'Di', '=Ed', 'Flo', 'Flo');
  await guests.start({ kind: 'swiss', rounds: 3 });
  const tables = await guests.called();
  await guests.ready(...tables);
  await guests.play(tables[0], WON_BY.o);
  await guests.play(tables[1], WON_BY.x, 0, 4);
  return guests.code;
}

test('keep what this release stores', async ({ page: ana, phone, browser, server }) => {
  test.slow();
  const folder = join(RELEASED, tostadas('--version').trim().split(' ')[1]);
  // This fails if the release has its folder, which is never written again.
  mkdirSync(folder);
  const keep = (file: string, content: object) =>
    writeFileSync(join(folder, file), `${JSON.stringify(content, null, 1)}\n`);

  const [ben, other] = [await phone(), await phone()];
  const games = { ...(await playSeries(ana, folder)), ...(await practice(ana)) };
  const { code, host } = await playInRoom(ana, ben);
  const tournament = await startTournament(other);
  // These are on loopback, where the helpers can ask the engine.
  const [cleo, dev] = [await browser.newPage(), await browser.newPage()];
  const more = await playMoreWays(cleo, dev, folder);
  await ben.goto('./#/');
  await ben.getByRole('combobox').selectOption({ label: 'Español' });

  keep('storage.json', {
    time: Date.now(),
    ana: await allStored(ana),
    ben: await allStored(ben),
    cleo: await allStored(cleo),
    dev: await allStored(dev),
  });
  const links = Object.entries({
    ...games,
    ...more,
    host,
    join: `r/${code}`,
    screen: `#/screen/${tournament}`,
  });
  keep(
    'links.json',
    Object.fromEntries(links.map(([to, url]) => [to, url.replace(/^http.*?\d\//, '')])),
  );
  await server.backUp(join(folder, 'rooms.db'));

  const again = await startOn(new Server(), folder);
  keep('answers.json', await answers(other, again, folder, [code, tournament]));
  await again.remove();
});
