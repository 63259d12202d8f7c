import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Guests, WON_BY } from '../tests/support/guests';
import type { Browser } from './support/browser';
import { button, expectPly, piecesOf } from './support/table';
import { expect, test } from './support/test';

const NAMES = [
  'Alexandra Johnson',
  'Alexandra Jackson',
  'Chloé',
  'Dev',
  'Eli',
  'Fay',
  'Gus',
  'Hal',
];

/** Runs in the page. Gives what has lost its shape or its place. */
function misshapen(): string[] {
  const parts = document.querySelectorAll('.board, .qr, h1, h2, .name, .button, .calling');
  return [...parts]
    .filter((part) => part.getClientRects().length > 0)
    .filter((part) => {
      const { width, height, top, left, right, bottom } = part.getBoundingClientRect();
      const isSquashed =
        part.matches('.board, .qr') && (width < 40 || Math.abs(width - height) > 1);
      return isSquashed || top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((part) => part.outerHTML.slice(0, 100));
}

/** With `SCREENSHOTS` set to a folder, it saves a picture too. */
async function expectInShape(tv: Browser, name: string): Promise<void> {
  await tv.evaluate(async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
  const folder = process.env.SCREENSHOTS;
  if (folder) writeFileSync(join(folder, `chromium-87-${name}.png`), await tv.screenshot());
  expect.soft(await tv.evaluate(misshapen), name).toEqual([]);
}

test('Chromium 87 shows a party from its welcome to its podium', async ({ launch }) => {
  const tv = await launch('television');
  expect(await tv.evaluate(() => navigator.userAgent)).toContain('Chrome/87.');
  const guests = await Guests.gather(tv);
  await tv.goto(`./#/screen/${guests.code}`);
  await guests.join(NAMES[0]);
  await tv.shows('.arrived', NAMES[0]);
  expect(await tv.texts('.cannot-start')).toEqual([]);
  // A rem is a 64th of the width.
  const rem = () => tv.evaluate(() => getComputedStyle(document.body).fontSize);
  await expect.poll(rem).toBe('20px');
  await expectInShape(tv, 'welcome');

  await guests.join(NAMES[1]);
  await guests.play((await guests.look()).tables[0], WON_BY.x, 0, 6);
  await expect.poll(() => piecesOf(tv, 'gold')).toBe('b2 b4 d2');
  await expectInShape(tv, 'duel');

  await guests.join(...NAMES.slice(2));
  for (const kind of ['knockout', 'winner_stays'] as const) {
    await guests.start({ kind });
    const tables = await guests.called();
    await tv.shows('.calling');
    await expectInShape(tv, `${kind}-call`);
    await guests.ready(...tables);
    for (const table of tables) await guests.play(table, WON_BY.x, 0, 6);
    await tv.shows('.glimpses h2', 'other table');
    await expectInShape(tv, kind);
    for (const table of tables) await guests.play(table, WON_BY.x, 6);
    await tv.shows('.featured .player.won');
  }

  await tv.shows('.force-graph');
  await expectInShape(tv, 'replay');

  await guests.end();
  await tv.shows('.finale');
  await expectInShape(tv, 'finale');
});

test('Chromium 87 opens the other screens too', async ({ launch }) => {
  const tv = await launch('television');
  await tv.goto('./');
  await tv.shows('.home');
  await expectInShape(tv, 'home');
  await tv.tap('.home-play');
  await expectPly(tv, 0);
  await expectInShape(tv, 'play');
  await tv.tap(button('Rules'));
  await tv.shows('dialog .rule-steps');
  await expectInShape(tv, 'rules');
  for (const [screen, part] of [
    ['review?moves=c3.c2.b2.c4.d4.d3.b4.a5.c3-d2', '.strip'],
    ['analysis?moves=c3.c2', '.move-values'],
    ['puzzles', '.table[data-ply]'],
    ['learn', '.lesson-title'],
    ['join', '.field.code'],
    ['party', '.formats small'],
  ]) {
    await tv.goto(`./#/${screen}`);
    await tv.shows(part);
    await expectInShape(tv, screen.replace(/\?.*/, ''));
  }
});
