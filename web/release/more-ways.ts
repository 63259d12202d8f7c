// The part of the evening that the first release could not play. `tests/lately-released.spec.ts`
// opens it again.

import { join as joinPaths } from 'node:path';
import type { Page } from '@playwright/test';
import { playOut } from '../tests/support/bot';
import { reply, send, startSeries, withShareSheet } from '../tests/support/by-link';
import { card } from '../tests/support/cards';
import { Guests, WON_BY } from '../tests/support/guests';
import { expectCaughtUp } from '../tests/support/history';
import { onPhone, openParty, winOnPaper } from '../tests/support/one-phone';
import { acceptInvitation, startInvitation } from '../tests/support/pair';
import { solve } from '../tests/support/puzzles';
import { alternate, expect, join } from '../tests/support/room';
import { findPlayer, inTurn, search, touch } from '../tests/support/strangers';
import { expectPly, play, press, verdict } from '../tests/support/table';

async function playOnOnePhone(cleo: Page) {
  await openParty(cleo, ['Cleo', 'Dev', 'Eli', 'Зоя'], { format: 'Winner stays', paper: 1 });
  await winOnPaper(cleo, await cleo.locator('.who-won .name').first().innerText());
  await expect(onPhone(cleo)).toHaveCount(2);
  await press(cleo, 'Play');
  await play(cleo, 'b2 a1 d2');
}

async function takeHomeCard(cleo: Page, host: Page) {
  const guests = await Guests.gather(host);
  await guests.join('Gil');
  await join(cleo, guests.code, 'Cleo');
  const [table] = (await guests.look()).tables;
  // She misses a block, and so has a mistake to practice.
  const moves = 'a1 c3 a5 c2 e5 c4 e1';
  for (const [ply, move] of moves.split(' ').entries()) {
    if (ply % 2 === 0) await guests.play(table, moves, ply, ply + 1);
    else await play(cleo, move);
    await expect.poll(async () => (await guests.look()).tables[0].at.ply).toBe(ply + 1);
    await expectPly(cleo, ply + 1);
  }
  await guests.end();
  await expect(card(cleo)).toBeVisible();
}

async function meetStranger(cleo: Page, dev: Page) {
  await findPlayer(cleo);
  await expect(search(cleo)).toContainText('Looking for a player…');
  await touch(cleo);
  await findPlayer(dev);
  const [first, second] = await inTurn(cleo, dev);
  await alternate(first, second, WON_BY.x);
  await expect(verdict(first)).toContainText('You win!');
}

async function playFriend(cleo: Page, dev: Page) {
  await startSeries(cleo, './', 'Cleo', 'Dev');
  await play(cleo, 'c3');
  const turn = await reply(dev, await send(cleo), 'b2');

  await cleo.goto('./#/invite');
  const pair = await startInvitation(cleo, 'Cleo');
  await acceptInvitation(dev, pair, 'Dev');
  await alternate(cleo, dev, 'b2 a1');
  return { turn, pair: `r/${pair}` };
}

async function improve(cleo: Page) {
  await cleo.goto('./#/puzzles');
  await solve(cleo);
  await cleo.goto('./#/puzzles/rush');
  await press(cleo, 'Start', 'Stop', 'Stop');
  await cleo.clock.install();
  await cleo.goto('./#/bot?level=wasabi');
  await playOut(cleo, 'worst');
  await expectCaughtUp(cleo);
  await cleo.goto('./#/progress/practice');
  await press(cleo, 'Skip');
}

async function publish(cleo: Page) {
  await cleo.goto('./#/replay?x=Cleo&moves=c3.b2.d4');
  await press(cleo, 'Share', 'Copy embed code');
  const embed = async () => {
    const code = await cleo.getByRole('textbox').inputValue();
    return /src="(.*?)"/.exec(code)?.[1].replaceAll('&amp;', '&') ?? '';
  };
  const embeddedReplay = await embed();
  await cleo.getByRole('radio', { name: 'a new game' }).check();
  await cleo.getByRole('combobox').selectOption('Hot');
  const embeddedBot = await embed();

  await cleo.goto('./#/puzzles/sheet?set=7&count=3&grade=medium');
  const sheet = cleo.url();
  await press(cleo, 'Link for pupils');
  const pupils = await cleo.locator('dialog input').inputValue();
  return { embeddedReplay, embeddedBot, sheet, pupils };
}

/** Plays on Cleo's phone, saves its backup in the folder, and gives the links that were shared. */
export async function playMoreWays(cleo: Page, dev: Page, folder: string) {
  for (const page of [cleo, dev]) await withShareSheet(page);
  await takeHomeCard(cleo, dev);
  await meetStranger(cleo, dev);
  const links = { ...(await playFriend(cleo, dev)), ...(await publish(cleo)) };
  await playOnOnePhone(cleo);
  await improve(cleo);

  await cleo.goto('./#/backup');
  const download = cleo.waitForEvent('download');
  await press(cleo, 'Save a backup');
  await (await download).saveAs(joinPaths(folder, 'backup.json'));
  return links;
}
