import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import {
  attempt,
  button,
  expectPieces,
  expectPly,
  headline,
  openSeries,
  press,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

/** Blue can win by force at its third move, and instead lets Gold complete the four corners. */
const CORNERS = 'a1 c3 a5 c2 e5 c4 e1';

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
  await expect(reason(page)).toContainText('An easy slip');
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
  await openReview(page, 'c3 c2 b2 c4 d4 a1 e5', `rules=classic&x=${'W'.repeat(24)}&o=Ben`);
  await expect(reason(page)).toContainText('two ways to win');
  await expect(reason(page)).toContainText('the diagonal a1–d4 and the diagonal b2–e5.');
  await expect.poll(() => drawn(page, 'danger')).toEqual(['a1 b2 c3 d4', 'b2 c3 d4 e5', 'd4']);
  await expectPresentable(page, 'review-double');

  await press(page, 'Show how');
  await expect(headline(page)).toHaveText('That’s how it ends');
  await press(page, 'Previous move', 'Previous move');
  await expect.poll(() => drawn(page, 'danger')).toEqual(['a1 b2 c3 d4', 'b2 c3 d4 e5']);
  await expectPresentable(page, 'review-line');

  await press(page, 'Review', 'Try again');
  await expectPly(page, 0);
  await attempt(page, 'd4');
  await expect(headline(page)).toHaveText('That holds the draw');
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

test('a game that no move decided still has its story', async ({ page }) => {
  await openReview(page, 'c3 b2', 'x=Ana&o=Ben&end=1-0.resignation');
  await expect(reason(page)).toContainText('Ana could force a win from the start');
  await expect(button(page, 'Try again')).toHaveCount(0);
  await expectPresentable(page, 'review-from-start');
  await openReview(page, 'b2 c3', 'rules=no-center&end=0-1.time');
  await expect(reason(page)).toContainText('still a draw with best play');
  await openReview(page, 'b2 c3', 'rules=no-center&end=draw.agreement');
  await expect(title(page)).toHaveText('Not one mistake');
});

test('a damaged link keeps the moves before the bad one', async ({ page }) => {
  await openReview(page, 'a1 c3 c3');
  await press(page, 'Keep the moves before it');
  await expect(title(page)).toHaveText('It turned at move 1');
});
