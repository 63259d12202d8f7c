import type { Page } from '@playwright/test';
import {
  answer,
  NO_SCORES,
  openMatch,
  ratings,
  recordedGames,
  savedMatch,
  skipPauses,
} from './support/bot';
import { expectPresentable } from './support/looks';
import { RELEASED, readJson } from './support/released';
import {
  ALL_DOWN,
  attempt,
  button,
  expectPly,
  hint,
  openWithStorage,
  press,
  SQUARE_WIN,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

/** The person is to move, and the bot has three in a row with both ends open. */
const LOST = 'a1 b3 e2 c3 b5 d3';
const RATED = expect.any(Number);
const SMALLEST = { sizes: [{ width: 320, height: 568 }] };

const note = (page: Page) => page.locator('.near .seat small');
const newRating = (page: Page) => page.locator('.new-rating');

async function switchHelp(page: Page, isOn: boolean) {
  await press(page, 'More');
  await page.getByRole('checkbox', { name: 'Warnings and hints' }).setChecked(isOn);
  await press(page, 'Close');
}

test.beforeEach(({ page }) => page.clock.install());

test('a game is rated as it ends, once, whatever reloads and tabs do', async ({
  page,
  context,
}) => {
  await openMatch(page, ALL_DOWN);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(note(other)).toHaveText('Rated game');
  const board = await page.locator('.table > .board').boundingBox();
  await attempt(page, 'c3-d2');
  for (const tab of [page, other])
    await expect(newRating(tab)).toHaveText(/^Your rating \d+\?\s*$/);
  expect(await page.locator('.table > .board').boundingBox()).toEqual(board);
  await page.reload();
  await button(page, 'Turn up the heat: Medium').dblclick();
  await expect(other.locator('.far .seat .name')).toHaveText('Medium');
  await other.close();
  expect(await recordedGames(page)).toMatchObject([
    { side: 'x', opponent: { kind: 'bot', level: 'mild' }, counts: true },
  ]);

  const [first] = await ratings(page);
  await expect(note(page)).toHaveText(`Rated game · ${first}?`);
  await answer(page, 'c3');
  await press(page, 'More', 'Resign');
  await expect.poll(() => ratings(page)).toEqual([first, RATED]);
  const second = Number((await ratings(page))[1]);
  await expect(newRating(page)).toHaveText(`Your rating ${second}? −${Number(first) - second}`);
  await expect(newRating(page)).toHaveAttribute('href', '#/progress');

  await press(page, 'More', 'Take back');
  await expect(note(page)).toHaveText('Not rated: take-back');
  expect(await ratings(page)).toEqual([first]);
  await press(page, 'More', 'Resign');
  await expect(newRating(page)).toHaveText('Not rated take-back');
  await expectPresentable(page, 'bot-unrated', SMALLEST);
  expect((await recordedGames(page)).map(({ counts }) => counts)).toEqual([true, false]);
  await press(page, 'Play again, Medium starts');
  await expect(note(page)).toHaveText(`Rated game · ${first}?`);
});

test('an end on the board stands, whatever is taken back afterwards', async ({ page }) => {
  await openMatch(page, ALL_DOWN);
  await attempt(page, 'c3-d2');
  await expect.poll(() => ratings(page)).toEqual([RATED]);
  const [won] = await ratings(page);
  await press(page, 'More', 'Take back');
  await expect(note(page)).toHaveText('Not rated: take-back');
  await press(page, 'More', 'Resign');
  await expect(newRating(page)).toHaveText('Not rated take-back');
  await press(page, 'More', 'Take back');
  await expect(note(page)).toHaveText('Not rated: take-back');
  expect(await ratings(page)).toEqual([won]);
});

test('help takes a game out of the rating once it could have helped', async ({ page }) => {
  await openMatch(page);
  await switchHelp(page, true);
  await expect(note(page)).toHaveText('Not rated: hints');
  await switchHelp(page, false);
  await expect(note(page)).toHaveText('Rated game');

  await switchHelp(page, true);
  await press(page, 'Hint');
  await switchHelp(page, false);
  await expect(note(page)).toHaveText('Not rated: hints');
  await press(page, 'More', 'New game');
  await expect(note(page)).toHaveText('Rated game');

  await openMatch(page, ALL_DOWN);
  await switchHelp(page, true);
  await switchHelp(page, false);
  await page.reload();
  await answer(page, 'c3-d2');
  await expect(newRating(page)).toHaveText('Not rated hints');
  await expect.poll(() => recordedGames(page)).toMatchObject([{ counts: false, appraisal: {} }]);
  expect(await ratings(page)).toEqual([null]);
});

test('analysis of the game under way takes it out, and of another game does not', async ({
  page,
}) => {
  await openMatch(page, 'b2 c3 d4 c2', {}, '#/analysis?moves=b2.c3.d4.a1');
  await expectPly(page, 4);
  await page.goto('./#/bot');
  await expect(note(page)).toHaveText('Rated game');
  // The second is the same position, by another order of moves.
  for (const link of ['#/review?moves=b2.c3.d4.c2', '#/analysis?moves=d4.c2.b2.c3']) {
    await openMatch(page, 'b2 c3 d4 c2', {}, link);
    await expect.poll(() => savedMatch(page)).toMatchObject({ aid: 'analysis' });
  }
  await page.goto('./#/bot');
  await expect(note(page)).toHaveText('Not rated: analysis');
});

test('leaving a game counts only if it is lost, which the question does not tell', async ({
  page,
}) => {
  const question = page.getByRole('dialog', { name: 'Leave this game?' });
  await openMatch(page, 'c3 a1');
  await press(page, 'More', 'New game');
  await expect(question).toContainText('only if the game is already lost');
  const words = await question.innerText();
  await press(page, 'New game');
  await expect.poll(() => recordedGames(page)).toMatchObject([{ appraisal: { lost: false } }]);
  await expect(page.locator('.notice')).toHaveCount(0);

  await openMatch(page, LOST, { seed: 2 }, '#/bot?level=hot');
  await expect(question).toHaveText(words, { useInnerText: true });
  await press(page, 'New game');
  await expect.poll(() => ratings(page)).toEqual([null, RATED]);
  await page.reload();
  const told = `The game you left was lost, so it counted. Your rating: ${(await ratings(page))[1]}?`;
  await expect(page.locator('.notice')).toContainText(told);
  await expectPresentable(page, 'bot-left', SMALLEST);
  await answer(page, 'c3');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('Padrón takes its strength from the game before, and keeps it to the end', async ({
  page,
}) => {
  const strengths = new Set<number>();
  page.on('request', (request) => {
    const asked = request.url().endsWith('internal/engine') && request.postDataJSON().peer_move;
    if (asked) strengths.add(asked.strength);
  });
  // The game that is left has yet to be appraised and rated when the next begins.
  await openMatch(page, LOST, {}, '#/bot?level=padron&side=o');
  await press(page, 'New game');
  await expect.poll(() => strengths.size).toBe(1);
  const peer = (await recordedGames(page))[0]?.rating?.peer;
  await expect(page.locator('.far .seat-words')).toHaveText(`Padrón${peer}`);

  // As an import would, this changes the rating in the middle of the game.
  await page.evaluate(() => localStorage.removeItem('tostadas:history'));
  await page.evaluate(() => localStorage.removeItem('tostadas:standing'));
  await page.reload();
  await skipPauses(page, 1);
  await answer(page, 'a1');
  await press(page, 'Take back');
  await answer(page, 'e5');
  await press(page, 'More', 'Offer a draw');
  await expect(hint(page)).toContainText('Padrón says it’s too early for a draw.');
  await press(page, 'More', 'Resign');
  await expect(page.locator('.score')).toHaveText('You 0 – Padrón 1');
  expect([...strengths]).toEqual([peer]);
  await expect
    .poll(() => recordedGames(page))
    .toMatchObject([{ opponent: { kind: 'peer', strength: peer } }]);
});

test('Padrón is suggested after three losses, or before too steep a step', async ({ page }) => {
  await openMatch(page, 'b2 c3', { called: 'resignation', losing: 1 });
  await press(page, 'Play again, Mild starts');
  await skipPauses(page, 1);
  await press(page, 'More', 'Resign', 'An even match: Padrón');
  await expect(page.locator('.far .seat .name')).toHaveText('Padrón');
  await expect.poll(() => ratings(page)).toEqual([RATED, RATED]);

  await openMatch(page, SQUARE_WIN, { level: 'hot', seed: 2 });
  await expect(button(page, 'An even match: Padrón')).toBeVisible();
  // It hands the person back to the lowest bot that is still to be beaten.
  await page.evaluate(() => localStorage.clear());
  await openMatch(page, SQUARE_WIN, { level: 'padron', seed: 3 });
  await press(page, 'Play again, Padrón starts');
  await openMatch(page, SQUARE_WIN, { level: 'padron', seed: 4 });
  await expect(button(page, 'Turn up the heat: Mild')).toBeVisible();
});

test('a released version’s game counts once, under way or finished', async ({ page }) => {
  const text = readJson(`${RELEASED}/0.1.0`, 'storage.json').ana['tostadas:bot'];
  await openWithStorage(page, '#/bot', { 'tostadas:bot': text });
  await expect(note(page)).toHaveText('Rated game');
  await press(page, 'More', 'Resign');
  await expect.poll(() => ratings(page)).toEqual([RATED]);
  expect(await savedMatch(page)).toMatchObject({
    version: 2,
    moves: ['c3', 'd3'],
    scores: { ...NO_SCORES, mild: { wins: 1, draws: 0, losses: 0 } },
  });

  await page.evaluate(() => localStorage.clear());
  const won = JSON.stringify({ ...JSON.parse(text), moves: SQUARE_WIN.split(' ') });
  await openWithStorage(page, '#/', { 'tostadas:bot': won });
  await expect.poll(() => ratings(page)).toEqual([RATED]);
  await page.goto('./#/bot');
  await expect(verdict(page)).toContainText('You win!');
  await press(page, 'More', 'Rematch');
  await expectPly(page, 0);
  await page.goto('./#/progress');
  await page.reload();
  await expect(page.getByText(`${(await ratings(page))[0]}`).first()).toBeVisible();
  expect(await ratings(page)).toEqual([RATED]);
});
