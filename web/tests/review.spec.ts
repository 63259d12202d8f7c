import type { Page } from '@playwright/test';
import { expectPresentable, SIZES } from './support/looks';
import {
  attempt,
  button,
  expectPieces,
  expectPly,
  headline,
  openSeries,
  openWithStorage,
  press,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

/** Blue can win by force at its third move, and instead lets Gold complete the four corners. */
const CORNERS = 'a1 c3 a5 c2 e5 c4 e1';

const SMALL = { sizes: SIZES.slice(0, 1) };

const title = (page: Page) => page.locator('.review-title h2');
const reason = (page: Page) => page.locator('.reason');
const attributes = (page: Page, selector: string, name: string) =>
  page.locator(selector).evaluateAll((all, name) => all.map((it) => it.getAttribute(name)), name);
const drawn = (page: Page, tone: string) => attributes(page, `.drawings .${tone}`, 'data-squares');

async function openReview(page: Page, moves: string, more = 'x=Ana&o=Ben') {
  await page.goto(`./#/review?${more}&moves=${moves.replaceAll(' ', '.')}`);
}

test('a lost game is reviewed, and retried to a win', async ({ page }) => {
  await openSeries(page, CORNERS, { names: { gold: 'Ana', blue: 'Ben' } });
  await press(page, 'Where did it turn?');
  await expect(title(page)).toHaveText('It turned at move 3');
  await expect(reason(page)).toContainText('This left Ana free to complete the square a1–e5.');
  await expect(reason(page)).toContainText('Easy to see');
  await expect.poll(() => drawn(page, 'danger')).toEqual(['a1 e1 e5 a5', 'e1']);
  const strip = await attributes(page, '.strip span', 'data-favored');
  expect(strip.join(' ')).toBe('x level level o level o x x');
  await expectPresentable(page, 'review-slip');

  await press(page, 'Better move');
  await expect(reason(page)).toContainText('e1 would have forced a win in 5 moves.');
  await expect(reason(page)).not.toContainText('easy');
  await expectPieces(page, 'blue', 'c2 c3');
  await expectPresentable(page, 'review-better');

  await press(page, 'Try again');
  await expectPly(page, 0);
  await attempt(page, 'b3');
  await expect(headline(page)).toHaveText('That loses');
  await expectPresentable(page, 'retry-wrong');
  await press(page, 'Take back');
  for (const [turn, move] of ['e1', 'd3', 'c2-c1', 'e1-d2', 'c1-c2'].entries()) {
    await expectPly(page, 2 * turn);
    if (turn > 0) await expect(headline(page)).toHaveText(`On track: a win in ${5 - turn}`);
    await attempt(page, move);
  }
  await expect(verdict(page)).toContainText('You did it!');
  await expectPresentable(page, 'retry-won');

  await press(page, 'Review', 'Leave the review');
  await expect(verdict(page)).toContainText('Ana wins!');
});

test('a double threat is drawn as two shapes, and played out', async ({ page }) => {
  await openReview(page, 'c3 c2 b2 c4', `rules=classic&x=${'W'.repeat(24)}&o=Ben&end=1-0.time`);
  await expect(reason(page)).toContainText('Ben ran out of time.');
  await expect(reason(page)).toContainText('two ways to win');
  await expect(reason(page)).toContainText('the diagonal a1–d4 and the diagonal b2–e5.');
  await expect.poll(() => drawn(page, 'danger')).toEqual(['a1 b2 c3 d4', 'b2 c3 d4 e5', 'd4']);
  await expectPresentable(page, 'review-double');

  await press(page, 'Show how');
  await expect(headline(page)).toHaveText('That’s how it ends');
  await press(page, 'Previous move', 'Previous move');
  await expect.poll(() => drawn(page, 'danger')).toEqual(['a1 b2 c3 d4', 'b2 c3 d4 e5']);
  await expectPresentable(page, 'review-line');

  await page.goBack();
  await press(page, 'Try again');
  await expectPly(page, 0);
  await attempt(page, 'd4');
  await expect(headline(page)).toHaveText('That holds the draw');
  for (const [turn, move] of ['b4', 'a3'].entries()) {
    await expectPly(page, 2 * turn + 2);
    await attempt(page, move);
  }
  await expect(verdict(page)).toContainText('You held the draw.');
  await expectPresentable(page, 'retry-held', SMALL);
});

test('a game lost from the start has a better defense, which can be tried', async ({ page }) => {
  await openReview(page, 'c3 b2 d2 a1 b4 a5 e1');
  await expect(title(page)).toHaveText('Won from the start');
  await press(page, 'Better move');
  await expect(reason(page)).toContainText('would have held out longer.');
  await press(page, 'Move played');
  await expect(reason(page)).toContainText('this lets Ana win in 2 moves, not 5.');
  await expectPresentable(page, 'review-sooner', SMALL);

  await button(page, 'Try again').press('Enter');
  await expectPly(page, 0);
  await expect(page.locator('body')).not.toBeFocused();
  await attempt(page, 'a1');
  await expect(headline(page)).toHaveText('That is no better');
  await expectPresentable(page, 'retry-no-better', SMALL);
  await press(page, 'Take back');
  await expectPly(page, 0);
  await attempt(page, 'b4');
  await expect(verdict(page)).toContainText('That holds out longer.');

  await page.reload();
  await expect(headline(page)).toHaveText('Find a better move');
  await page.goBack();
  await expect(page.locator('.review-title p')).toHaveText('Ben played a1');
});

test('the ways out keep each player’s pieces, and ask before leaving a bot', async ({ page }) => {
  await openWithStorage(
    page,
    '#/review?x=Hot&o=Gold&starter=blue&moves=c3.b2.c2.e5.c4.c5.c1&end=1-0.goal&at=4',
    { 'tostadas:bot': JSON.stringify({ version: 1, moves: ['a1', 'e5'] }) },
  );
  await press(page, 'Analyze');
  await expect(page).toHaveURL(/#\/analysis\?x=Hot&starter=blue&.*&end=1-0.goal&at=4$/);
  await expectPieces(page, 'blue', 'c2 c3');
  await page.goBack();
  await press(page, 'Try again', 'Play a bot');
  await expect(page.getByRole('dialog')).toContainText('Leave this game?');
  await press(page, 'New game');
  await expectPieces(page, 'blue', 'c2 c3');
  await expectPieces(page, 'gold', 'b2');
});

test('the strip, its buttons and the keys lead to every move', { tag: '@quick' }, async ({
  page,
}) => {
  await openReview(page, CORNERS);
  await press(page, 'Next move');
  await expect(reason(page)).toHaveText('Ana wins with the square a1–e5.');
  const cell = await page.locator('.strip span').nth(1).boundingBox();
  await page.mouse.click((cell?.x ?? 0) + 5, (cell?.y ?? 0) + 10);
  await expect(title(page)).toHaveText('A mistake at move 1');
  await expect(reason(page)).toContainText('Very deep: 7 moves ahead');
  await page.keyboard.press('ArrowRight');
  await expect(reason(page)).toHaveText('No mistake: the game stays level.');
  await press(page, 'Where it turned');
  await expectPly(page, 6);
  await press(page, 'Analyze');
  await expect(page).toHaveURL(/#\/analysis\?.*&at=6$/);
});

test('a drop of the opponent’s piece is the chooser’s mistake', async ({ page }) => {
  await openReview(page, 'a1 c3 a2 c2 a3 d3 a4', 'rules=standard-3&x=Ana&o=Ben');
  await expect(page.locator('.review-title p')).toHaveText('Ben put Ana’s piece on a4');
  await expect(reason(page)).toContainText('This completed the column a1–a4 for Ana.');
});

test('a game that no move decided is told with the way that it ended', async ({ page }) => {
  const [won, level] = ['moves=c3.b2.d2.b4', 'rules=no-center&moves=b2.c3'];
  const stopped = 'When play stopped, Ana could still force a win.';
  const drawn = 'When play stopped, the game was still a draw with best play.';
  for (const [game, head, text] of [
    [`${won}&end=0-1.resignation`, 'No move decided it', `Ana resigned. Ben wins! ${stopped}`],
    [`${won}&end=0-1.abandoned`, 'No move decided it', `Ana left the game. Ben wins! ${stopped}`],
    [`${won}&end=0-1`, 'No move decided it', `Ben wins! ${stopped}`],
    [`${won}&end=draw.abandoned`, 'No result', stopped],
    [`${won}&end=1-0.goal`, 'Unfinished', stopped],
    [level, 'Unfinished', drawn],
    [`${level}&end=0-1.time`, 'No move decided it', `Ana ran out of time. Ben wins! ${drawn}`],
    [
      `${level}&end=draw.agreement`,
      'Not one mistake',
      'Both players agreed. It’s a draw. Both sides held the draw with every move.',
    ],
    [
      `${won}&end=1-0.resignation`,
      'Won from the start',
      'Ben resigned. Ana wins! Ana could force a win from the start, and never let go.',
    ],
    [
      `${won}&end=draw.agreement`,
      'No move decided it',
      `Both players agreed. It’s a draw. ${stopped}`,
    ],
  ]) {
    await page.goto(`./#/review?x=Ana&o=Ben&${game}`);
    await expect(reason(page)).toHaveText(text);
    await expect(title(page)).toHaveText(head);
  }
  await expect(button(page, 'Try again')).toHaveCount(0);
  await expectPresentable(page, 'review-cut-short');
});

test('a damaged link keeps the moves before the bad one', async ({ page }) => {
  await openReview(page, 'a1 c3 c3');
  await press(page, 'Keep the moves before it');
  await expect(title(page)).toHaveText('It turned at move 1');
});

test('the mistake that is shown is in view in their list', async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 700 });
  await page.goto('./#/review?moves=a1.a5.b1.b5.c1.c5.e3.a3.e3-e4.a3-a2.e4-e3.a2-a3.e3-e4.c5-c4');
  await expect(page.locator('.mistakes li').nth(5)).toBeAttached();
  await expect(page.locator('.mistakes [aria-current=true]')).toBeInViewport({ ratio: 0.95 });
});
