import { SQUARE_WIN } from '../tests/support/table';
import { button, piecesOf, play, VERDICT } from './support/table';
import { expect, test } from './support/test';

for (const input of ['tap', 'drag'] as const) {
  test(`two players finish a game by ${input}`, async ({ launch }) => {
    const phone = await launch('phone');
    await phone.goto('./');
    await phone.tap(button('Play here, two players'));
    await play([phone], SQUARE_WIN, input);
    await phone.shows(VERDICT, 'Gold wins!A 3×3 square');
    await expect.poll(() => piecesOf(phone, 'gold')).toBe('b2 b4 d2 d4');
    await expect.poll(() => piecesOf(phone, 'blue')).toBe('a5 c2 c4 d3');
  });
}
