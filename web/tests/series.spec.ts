import { readFileSync } from 'node:fs';
import {
  ALL_DOWN,
  attempt,
  expectPieces,
  expectPly,
  headline,
  hint,
  openSeries,
  play,
  press,
  SQUARE_WIN,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

const CIRCLE = 'b2-a1 a5-a4 a1-b2 a4-a5';

test('a rematch swaps who starts, and each keeps their piece and their wins', {
  tag: '@quick',
}, async ({ page }) => {
  await openSeries(page, SQUARE_WIN);
  await expect(page.locator('.score')).toHaveText('Gold 1 – Blue 0');
  await press(page, 'Play again, Blue starts');
  await expect(headline(page)).toHaveText('Your turn, Blue');
  await expect(page.locator('.near .seat').getByRole('img', { name: '1 win' })).toBeVisible();
  await play(page, SQUARE_WIN);
  await expectPieces(page, 'blue', 'b2 b4 d2 d4');
  await expect(page.locator('.score')).toHaveText('Gold 1 – Blue 1');
  await press(page, 'Play again, Gold starts', 'More', 'Names and score');
  await press(page, 'Reset the score', 'Reset the score');
  await expect(page.getByRole('dialog').getByText('0 wins')).toHaveCount(2);
});

test('taking back a win takes back its point', async ({ page }) => {
  await openSeries(page, SQUARE_WIN);
  await expect(verdict(page)).toBeVisible();
  await press(page, 'More', 'Take back');
  await expectPly(page, 8);
  await expectPieces(page, 'gold', 'b2 b4 c3 d4');
  await press(page, 'More', 'Names and score');
  await expect(page.getByRole('dialog').getByText('0 wins')).toHaveCount(2);
});

test('names stay text, in the page, the link and the saved record', async ({ page }) => {
  const name = '<b>"A&x=1"]</b>';
  await openSeries(page, SQUARE_WIN);
  await press(page, 'More', 'Names and score');
  await page.getByLabel('Name for Gold').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Share');
  const download = page.waitForEvent('download');
  await press(page, 'Save as a file');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(
    '[Rules "tostadas"]\n[X "<b>\\"A&x=1\\"]</b>"]\n[O "Blue"]\n[Result "1-0"]\n\n' +
      '1. c3 c2 2. b2 c4 3. d4 d3 4. b4 a5 5. c3-d2 1-0\n',
  );
  await press(page, 'Watch the replay');
  await expect(page.locator('.near .seat .name')).toHaveText(name);
});

test('the move list shows every move', async ({ page }) => {
  await openSeries(page, SQUARE_WIN);
  await press(page, 'More', 'Moves');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(
    SQUARE_WIN.split(' ').map((move, at) => `${at % 2 ? 'Blue' : 'Gold'} ${move}`),
  );
});

test('a draw is suggested when a position comes a third time, and never forced', async ({
  page,
}) => {
  await openSeries(page, `${ALL_DOWN} ${CIRCLE}`);
  await play(page, 'b2-a1 a5-a4 a1-b2');
  await expect(hint(page)).toHaveText('Slide a piece one step.');
  await play(page, 'a4-a5');
  await expect(hint(page)).toContainText('You can agree a draw.');
  await press(page, 'Draw?', 'Play on');
  await play(page, CIRCLE);
  await press(page, 'Draw?', 'We agree');
  await expect(verdict(page)).toHaveText('It’s a drawBoth players agreed.');
  await expect(page.locator('.score')).toHaveText('Gold 0 – Blue 0 · 1 draw');
  await press(page, 'Play again, Blue starts', 'More', 'Names and score');
  await expect(page.getByText('1 draw')).toBeVisible();
});

test('either player can resign, and can take that back', async ({ page }) => {
  await openSeries(page, 'c3', { starter: 'blue', names: { gold: 'Ana', blue: 'Ben' } });
  await press(page, 'More', 'Resign', 'Ben resigns');
  await expect(verdict(page)).toHaveText('Ana wins!Ben resigned.');
  await press(page, 'More', 'Take back');
  await expectPly(page, 1);
  await press(page, 'More', 'Resign', 'Ana resigns');
  await expect(page.locator('.score')).toHaveText('Ana 0 – Ben 1');
  await press(page, 'Play again, Ana starts');
  await expect(headline(page)).toHaveText('Your turn, Ana');
});

test('how to play tells all the rules, as they are set', async ({ page }) => {
  await openSeries(page, '', { rules: 'classic' });
  await page.goto('./#/rules');
  await expect(page.locator('.misses')).toContainText('A big square');
  await expect(page.locator('.wins')).not.toContainText('A big square');
  await expect(page.getByRole('listitem')).toHaveText([
    /on empty squares/,
    /to an empty square\. Nothing is captured\./,
  ]);
});

test('the thousandth ply draws the game', async ({ page }) => {
  const moves = `${ALL_DOWN} ${Array(248).fill(CIRCLE).join(' ')}`;
  await openSeries(page, moves.slice(0, -' a4-a5'.length));
  await play(page, 'a4-a5');
  await expect(verdict(page)).toHaveText('It’s a drawThe game reached its limit.');
});

test('house rules change the game, and the game left behind is kept', async ({ page }) => {
  await openSeries(page, 'c3 c2');
  await press(page, 'Rules', 'House rules');
  await page.getByLabel('Tilted ones too').check();
  await page.getByLabel('No center opening').check();
  await press(page, 'Start a new game with these rules', 'New game');
  await expect(hint(page)).toHaveText('Drop a piece anywhere but the center.');
  await attempt(page, 'c3');
  await expect(hint(page)).toContainText('the first piece may not go in the center');
  await play(page, 'c2 a1 b3 a2 d3 e5 c4');
  await expect(verdict(page)).toContainText('A tilted square, in 4 moves.');
  await press(page, 'More', 'Earlier games', /Unfinished/);
  await press(page, 'Last move');
  await expectPly(page, 2);
  await expectPieces(page, 'blue', 'c2');
});

test('a game is kept under the day on which it was played', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-26T12:00');
  await openSeries(page, '');
  await play(page, SQUARE_WIN);
  await page.clock.setFixedTime('2027-01-28T12:00');
  await press(page, /^Play again/);
  await expectPly(page, 0);
  await press(page, 'More', 'Earlier games');
  await expect(page.locator('dialog small')).toContainText('Jan 26, 2027');
});

test('under "more rules" the opponent chooses where a piece drops', async ({ page }) => {
  await page.goto('./#/play');
  await press(page, 'More', 'House rules');
  await expect(page.getByLabel('Your opponent does')).toBeHidden();
  await page.getByText('More rules').click();
  await page.getByLabel('Your opponent for the first, then you').check();
  await press(page, 'Play with these rules');
  await expect(headline(page)).toHaveText('Your turn, Blue');
  await expect(hint(page)).toHaveText('Choose a square for Gold’s piece.');
  await play(page, 'a1 e5');
  await expectPieces(page, 'gold', 'a1');
  await expect(headline(page)).toHaveText('Your turn, Gold');
  await expect(hint(page)).toHaveText('Drop a piece on any empty square.');
});

test('face to face, the far player reads their own turn the right way up', async ({ page }) => {
  await openSeries(page, 'c3');
  await press(page, 'More');
  await page.getByLabel('Sit face to face').check();
  await page.keyboard.press('Escape');
  await expect(page.locator('.far')).toHaveCSS('transform', 'matrix(-1, 0, 0, -1, 0, 0)');
  await expect(page.locator('.far .status h2')).toHaveText('Your turn, Blue');
  await expect(headline(page)).toHaveText('Blue’s turn');
});

test('moves make a sound, unless sound is off', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => Number(sessionStorage.notes ?? 0));
  await page.goto('./#/play');
  await press(page, 'More');
  await page.getByLabel('Sound').uncheck();
  await press(page, 'Close');
  await play(page, 'a1 a2');
  await press(page, 'More');
  expect(await notes()).toBe(0);
  await page.getByLabel('Sound').check();
  await press(page, 'Close');
  await play(page, 'c3 c4 e5');
  await expect.poll(notes).toBeGreaterThan(0);
});
