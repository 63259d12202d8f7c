import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import {
  attempt,
  button,
  expectPieces,
  expectPly,
  hint,
  openWithStorage,
  piecesOf,
  press,
  square,
} from './support/table';
import { expect, test } from './support/test';

async function doStep(page: Page, title: string, move: string) {
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(title);
  await expectPly(page, 0);
  await attempt(page, move);
}

const openAt = (page: Page, step: number) =>
  openWithStorage(page, '#/learn', { 'tostadas:tutorial': JSON.stringify({ version: 1, step }) });

test('the tutorial is done on the board, survives a reload, and ends against Mild', async ({
  page,
}) => {
  await page.goto('./');
  await press(page, 'Learn', 'Learn in 2 minutes');
  for (const [title, move] of [
    ['Drop a piece', 'b4'],
    ['Four in a line wins', 'a1'],
    ['So does a square', 'c2'],
    ['A square of any size', 'e5'],
    ['What doesn’t count', 'c4'],
    ['Then pieces slide', 'c3-d2'],
    ['Block Blue', 'd2-c3'],
  ]) {
    await doStep(page, title, move);
    await press(page, 'Next');
  }
  await page.reload();
  await expect(page.getByRole('img', { name: 'Step 8 of 8' })).toBeVisible();
  await doStep(page, 'The double threat', 'd3');
  await expect(hint(page)).toContainText('Take the other!');
  await attempt(page, (await piecesOf(page, 'blue')).includes('a3') ? 'e3' : 'a3');
  await press(page, 'Play your first game');
  await expect(page.locator('.far .seat .name')).toHaveText('Mild');
});

test('a miss is explained, and the answer is marked for the next try', async ({ page }) => {
  await openAt(page, 6);
  await expect(page.locator('.drawings .danger')).toHaveAttribute('data-squares', 'b2 c2 c3 b3');
  await expectPresentable(page, 'tutorial-task');
  await doStep(page, 'Block Blue', 'c5-b5');
  await expect(hint(page)).toHaveText('Blue got there first.');
  await expectPieces(page, 'blue', 'b2 b3 c2 c3');
  await press(page, 'Try again');
  await expect(square(page, 'c3')).toHaveAccessibleName('c3, empty, marked');
});

test('a single threat is not taken for a double one', { tag: '@quick' }, async ({ page }) => {
  await openAt(page, 7);
  await doStep(page, 'The double threat', 'a3');
  await expect(button(page, 'Try again')).toBeVisible();
});

test('the tilted square is shown not to win, and the tutorial can be skipped', async ({ page }) => {
  await openAt(page, 4);
  await doStep(page, 'What doesn’t count', 'c4');
  await expect(hint(page)).toContainText('No win: it’s tilted.');
  await expectPresentable(page, 'tutorial-done');
  await press(page, 'Next', 'Skip to a game');
  await expect(page.locator('.far .seat .name')).toHaveText('Mild');

  // A game in progress is not replaced unasked.
  await attempt(page, 'c3');
  await expectPly(page, 2);
  await page.goBack();
  await press(page, 'Skip to a game', 'Play on');
  await expectPly(page, 2);
  await expectPieces(page, 'gold', 'c3');
});
