import { expectPieces, type Input, play, verdict } from './support/table';
import { expect, test } from './support/test';

/** Each game's moves, the words for its ending, and the squares that the shape is drawn through. */
const WINS = [
  ['a row', 'a3 a1 b3 c1 c3 e1 e4 a5 e4-d3', 'Four in a row, in 5 moves.', 'a3 b3 c3 d3'],
  ['a column', 'b1 e1 b2 e3 b3 e5 a5 d1 a5-b4', 'Four in a column, in 5 moves.', 'b1 b2 b3 b4'],
  [
    'a rising diagonal',
    'a1 e1 b2 e3 c3 a5 d5 c1 d5-d4',
    'Four on a diagonal, in 5 moves.',
    'a1 b2 c3 d4',
  ],
  [
    'a falling diagonal',
    'b5 a1 c4 a3 d3 c1 e1 e5 e1-e2',
    'Four on a diagonal, in 5 moves.',
    'e2 d3 c4 b5',
  ],
  ['a 2×2 square', 'a1 e1 b1 e3 a2 e5 c3 c5 c3-b2', 'A 2×2 square, in 5 moves.', 'a1 b1 b2 a2'],
  ['a 3×3 square', 'c3 c2 b2 c4 d4 d3 b4 a5 c3-d2', 'A 3×3 square, in 5 moves.', 'b2 d2 d4 b4'],
  ['a 4×4 square', 'a1 b1 d1 b2 a4 c3 e5 e2 e5-d4', 'A 4×4 square, in 5 moves.', 'a1 d1 d4 a4'],
  ['a 5×5 square', 'a1 c1 e1 b2 a5 c4 d4 e3 d4-e5', 'A 5×5 square, in 5 moves.', 'a1 e1 e5 a5'],
  ['the seventh drop', 'a1 c3 a5 c2 e5 c4 e1', 'A 5×5 square, in 4 moves.', 'a1 e1 e5 a5'],
];

// A move is the same by whichever input it came, so the inputs take turns.
const INPUTS: Input[] = ['touch', 'drag', 'keyboard'];

for (const [at, [kind, moves, words, squares]] of WINS.entries()) {
  const input = INPUTS[at % INPUTS.length];
  test(`${kind} wins, by ${input}`, async ({ page }) => {
    await page.goto('./#/play');
    await play(page, moves, input);
    await expect(verdict(page).getByRole('heading')).toHaveText('Gold wins!');
    await expect(verdict(page)).toContainText(words);
    await expect(page.locator('.drawings .good')).toHaveAttribute('data-squares', squares);
    await expectPieces(page, 'gold', squares.split(' ').sort().join(' '));
  });
}

test('the second player can win on the eighth drop', async ({ page }) => {
  await page.goto('./#/play');
  await play(page, 'a1 b2 c1 b3 e1 c2 a5 c3');
  await expect(verdict(page)).toHaveText('Blue wins!A 2×2 square, in 4 moves.');
});
