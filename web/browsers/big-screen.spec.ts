import { Guests, WON_BY } from '../tests/support/guests';
import { piecesOf } from './support/table';
import { expect, test } from './support/test';

/** Runs in the page. */
function measureBoard(): { isSquare: boolean; isLarge: boolean; fits: boolean } {
  const box = document.querySelector('[role=grid]')?.getBoundingClientRect() ?? new DOMRect();
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    isSquare: Math.abs(box.width - box.height) < 1,
    isLarge: box.height > 0.65 * innerHeight,
    fits:
      Math.max(box.right, scrollWidth) <= innerWidth &&
      Math.max(box.bottom, scrollHeight) <= innerHeight,
  };
}

test('the big screen follows a party from its code to its podium', async ({ launch }) => {
  const tv = await launch('television');
  // The guests are bare sockets in the screen's own page.
  const guests = await Guests.gather(tv);
  await tv.goto(`./#/screen/${guests.code}`);
  await tv.shows('.join-code', guests.code);

  const names = ['Ana', 'Ben', 'Chloé'];
  const ids = await guests.join(...names);
  const [table] = await guests.called();
  await guests.ready(table);
  await guests.play(table, WON_BY.x, 0, 6);
  await expect.poll(() => piecesOf(tv, 'gold')).toBe('b2 b4 d2');
  await expect.poll(() => piecesOf(tv, 'blue')).toBe('a1 a2 e5');
  expect(await tv.evaluate(measureBoard)).toEqual({ isSquare: true, isLarge: true, fits: true });

  await guests.play(table, WON_BY.x, 6);
  await guests.end();
  await tv.shows('main header h2', `${names[ids.indexOf(table.players.x)]} wins the party!`);
});
