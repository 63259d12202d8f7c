// What releases after the first have stored or shared still opens. `release/more-ways.ts` made it.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { send, withShareSheet } from './support/by-link';
import { card } from './support/cards';
import { boardsIn } from './support/classroom';
import { allStored, savedGames } from './support/history';
import { latest } from './support/one-phone';
import { RELEASED, readJson, startOn } from './support/released';
import { alternate, expect, seat, test } from './support/room';
import { expectPieces, expectPly, headline, openWithStorage, play, press } from './support/table';

/** Cleo lost in a room, met a stranger, and lost to Wasabi. */
const GAMES = 3;

async function expectParty(page: Page) {
  await page.goto('./#/party');
  await press(page, 'Back to the game');
  await expectPly(page, 3);
  await play(page, 'a2 b4 e5 d4');
  await press(page, 'Next');
  await expect(latest(page)).toContainText(' beat ');
}

for (const release of readdirSync(RELEASED).filter((it) => it !== '0.1.0')) {
  const folder = join(RELEASED, release);
  const [storage, links] = [readJson(folder, 'storage.json'), readJson(folder, 'links.json')];

  async function openAs(page: Page, who: string, link: string) {
    await page.clock.setFixedTime(storage.time);
    await openWithStorage(page, link, storage[who]);
  }

  test.describe(`from ${release}`, () => {
    test('the history, the card and the party on one phone open', async ({ page }) => {
      await openAs(page, 'cleo', '#/progress/calendar');
      await expect(page.locator('a[href^="#/review"]')).toHaveCount(GAMES);
      await page.goto('./#/progress/practice');
      await expect(page.getByText('More tomorrow.')).toBeVisible();
      await page.goto('./#/puzzles/rush');
      await expect(page.locator('.rush-card')).toContainText('Your last rush');
      await page.goto('./#/cards');
      await expect(card(page)).toHaveAttribute('alt', /^Cleo\./);
      await expectParty(page);
      await press(page, 'Undo');
      await expect(latest(page)).toContainText('Undone: ');
      expect(Object.keys(await allStored(page)).filter((key) => /damaged/.test(key))).toEqual([]);
    });

    test('the backup gives another phone the same', async ({ page }) => {
      await page.goto('./#/backup');
      await page.locator('input[type=file]').setInputFiles(join(folder, 'backup.json'));
      await expect(page.locator('.backup-report')).toContainText(`${GAMES} games`);
      const { games } = JSON.parse(storage.cleo['tostadas:history']);
      const moves = (all: { query: string }[]) => all.map(({ query }) => query);
      expect(moves(await savedGames(page))).toEqual(moves(games));
      await page.goto('./#/cards');
      await expect(card(page)).toHaveAttribute('alt', /^Cleo\./);
      await expectParty(page);
    });

    test('a game by link goes on', async ({ page }) => {
      await withShareSheet(page);
      await openAs(page, 'cleo', links.turn);
      await expectPly(page, 2);
      await expect(headline(page)).toContainText('Cleo');
      await play(page, 'd4');
      expect(await send(page)).toContain('moves=c3.b2.d4');
    });

    test('embedded boards and a class’s links open', async ({ page }) => {
      await page.goto(`./${links.embeddedReplay}`);
      await expectPieces(page, 'gold', 'c3 d4');
      await page.goto(`./${links.embeddedBot}`);
      await expect(page.locator('.far .seat .name')).toHaveText('Hot');
      await expectPly(page, 0);
      await page.goto(`./${links.sheet}`);
      const printed = await boardsIn(page, '.class-puzzles li', 3);
      await page.goto(`./${links.pupils}`);
      expect(await boardsIn(page, '.class-list li', 3)).toEqual(printed);
    });

    test('two friends go on in their room', async ({ phone, ownServer }) => {
      await startOn(ownServer, folder);
      const [cleo, dev] = [await phone(ownServer), await phone(ownServer)];
      await openAs(cleo, 'cleo', links.pair);
      await openAs(dev, 'dev', links.pair);
      await expect(seat(cleo, 'Dev')).toBeVisible();
      await alternate(cleo, dev, 'd2 a2');
      await expectPieces(dev, 'gold', 'b2 d2');
    });
  });
}
