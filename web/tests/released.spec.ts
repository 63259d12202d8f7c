// What any release stored or shared still opens. `release/evening.spec.ts` played these games.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  answers,
  PUZZLE_DAY,
  RELEASED,
  readJson,
  startOn,
  withoutAdditions,
} from './support/released';
import { alternate, expect, seat, test } from './support/room';
import { button, expectPieces, expectPly, openWithStorage, play, press } from './support/table';

for (const release of readdirSync(RELEASED)) {
  const folder = join(RELEASED, release);
  const [storage, links] = [readJson(folder, 'storage.json'), readJson(folder, 'links.json')];

  test.describe(`from ${release}`, () => {
    test('programs get every field that they got', async ({ page, ownServer }) => {
      const then = readJson(folder, 'answers.json');
      await startOn(ownServer, folder);
      const now = await answers(page, ownServer, folder, Object.keys(then.rooms));
      for (const [code, room] of Object.entries(now.rooms)) {
        room.files = room.files.map((file, at) =>
          withoutAdditions(file, then.rooms[code].files[at]),
        );
      }
      expect(now).toMatchObject(then);
    });

    test('two phones go on with their game in a room', async ({ phone, ownServer }) => {
      await startOn(ownServer, folder);
      const [ana, ben] = [await phone(ownServer), await phone(ownServer)];
      await openWithStorage(ana, links.join, storage.ana);
      await openWithStorage(ben, links.join, storage.ben);
      await expect(ben.locator('html')).toHaveAttribute('lang', 'es');
      await expectPly(ana, 3);
      await expect(seat(ana, 'Ana').getByRole('img', { name: '1 win' })).toBeVisible();
      await alternate(ana, ben, 'a2 e5 a3 a1 a4');
      await expectPieces(ben, 'gold', 'a2 a3 a4 b2');
      await press(ana, 'More', 'Lobby and settings', 'More');
      await expect(button(ana, 'Host from your phone')).toBeVisible();
    });

    test('the links to rooms open', async ({ phone, ownServer }) => {
      await startOn(ownServer, folder);
      const [host, screen] = [await phone(ownServer), await phone(ownServer)];
      await host.goto(`./${links.host}`);
      await press(host, 'More');
      await expect(host.getByLabel('Lock the party')).toBeVisible();
      await screen.goto(`./${links.screen}`);
      await expect(screen.getByText('=Ed').first()).toBeVisible();
    });

    test('the series, its settings and the earlier games open', async ({ page }) => {
      await openWithStorage(page, '#/play', storage.ana);
      await expectPly(page, 3);
      await expectPieces(page, 'blue', 'b2 c3');
      await expect(seat(page, 'Zoë & 明').getByRole('img', { name: '1 win' })).toBeVisible();
      await play(page, 'a1');
      await press(page, 'More');
      await expect(page.getByLabel('Sound')).not.toBeChecked();
      await expect(page.getByLabel('Warnings and hints')).toBeChecked();
      await press(page, 'Earlier games');
      await expect(page.getByRole('dialog')).toContainText('Gold and Mild');
      await press(page, /Zoë & 明/, 'Last move');
      await expectPly(page, 9);
    });

    test('progress with bots, puzzles and the tutorial is there', async ({ page }) => {
      await page.clock.setFixedTime(PUZZLE_DAY);
      await openWithStorage(page, '#/bot', storage.ana);
      await expectPly(page, 2);
      await expect(page.locator('.far .seat .name')).toHaveText('Medium');
      await press(page, 'Bots');
      await expect(page.getByRole('radio', { name: /Beaten/ })).toHaveAccessibleName(/Mild/);
      await page.goto('./#/learn');
      await expect(page.getByRole('img', { name: 'Step 3 of 8' })).toBeVisible();
      await page.goto('./#/puzzles');
      await press(page, 'Easy, solved');
      await expect(page.locator('.verdict')).toContainText('Solved!');
      await expect(page.locator('.score')).toHaveText('Day 1 of your streak');
    });

    test('the links to games open', async ({ page }) => {
      await page.goto(`./${links.replay}`);
      await expect(page.locator('.near .seat .name')).toHaveText('Zoë & 明');
      await press(page, 'Last move');
      await expectPly(page, 9);
      await expectPieces(page, 'gold', 'b2 b4 d2 d4');

      await page.goto(`./${links.review}`);
      await expect(page.locator('.strip span')).toHaveCount(10);
      await expect(page.getByRole('main')).toContainText('Zoë & 明');

      await page.goto(`./${links.analysis}`);
      await expectPly(page, 1);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('house rules');
      await press(page, 'Next move');
      await expectPly(page, 2);
      await expectPieces(page, 'blue', 'a4 c2 c4 d3');
    });
  });
}
