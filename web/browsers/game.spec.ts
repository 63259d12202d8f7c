import { SQUARE_WIN } from '../tests/support/table';
import { piecesOf, play, VERDICT } from './support/table';
import { expect, test } from './support/test';

/** Runs in the page. Anything but `none` is the browser's own gray box. */
const lookOfPicker = () =>
  getComputedStyle(document.querySelector('select') ?? document.body).appearance;

for (const input of ['tap', 'drag'] as const) {
  test(`two players finish a game by ${input}`, async ({ launch }) => {
    const phone = await launch('phone');
    await phone.goto('./');
    await phone.shows('.language select');
    expect(await phone.evaluate(lookOfPicker)).toBe('none');
    await phone.tap('.home-play');
    await play([phone], SQUARE_WIN, input);
    await phone.shows(VERDICT, 'Gold wins!A 3×3 square');
    expect(await phone.evaluate(() => `${getSelection()}`)).toBe('');
    await expect.poll(() => piecesOf(phone, 'gold')).toBe('b2 b4 d2 d4');
    await expect.poll(() => piecesOf(phone, 'blue')).toBe('a5 c2 c4 d3');
  });
}
