import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import { button, expectPieces, expectPly, hint, play, press, square } from './support/table';
import { expect, test } from './support/test';

const RECORDS = fileURLToPath(new URL('../../testdata/records/', import.meta.url));
const result = (page: Page) => page.locator('.far h2');

async function openPaste(page: Page) {
  await page.goto('./#/analysis');
  await press(page, 'More', 'Paste a game');
}

/** Pastes a file's text as an editor would have decoded it. */
async function paste(page: Page, name: string) {
  const bytes = readFileSync(RECORDS + name);
  await page.getByRole('textbox').fill(bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8'));
  await press(page, 'Analyze');
}

test('every move shows its result, and the best line leads to the win', async ({ page }) => {
  await page.goto('./#/analysis');
  await expect(result(page)).toHaveText('Gold wins in 7 moves');
  await expect(square(page, 'c3')).toHaveAccessibleName('c3, empty, Gold wins in 7 moves, best');
  await expect(page.getByRole('button', { name: 'empty, A draw with best play' })).toHaveCount(24);
  await play(page, 'b4');
  await expect(square(page, 'd1')).toHaveAccessibleName('d1, empty, Gold wins in 5 moves');
  await expectPresentable(page, 'analysis');

  await press(page, 'Previous move');
  await expectPly(page, 0);
  await press(page, 'Best play');
  await expectPly(page, 1);
  await expectPieces(page, 'gold', 'c3');
  await press(page, 'Last move');
  await expectPly(page, 13);
  await expect(result(page)).toHaveText('Gold has won');
});

test('slides show their results, rules can be switched, and the link keeps it all', async ({
  page,
  context,
}) => {
  await page.goto('./#/analysis?moves=c3.c2.b2.c4.d4.d3.b4.a5');
  await expect(square(page, 'c3')).toHaveAccessibleName('c3, Gold, Gold wins in 1 move, best');
  await expectPresentable(page, 'analysis-slides');
  await square(page, 'c3').tap();
  await expect(square(page, 'd2')).toHaveAccessibleName(/can move here, Gold wins in 1 move/);
  await press(page, 'More', 'Every move');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(18);
  await expectPresentable(page, 'analysis-moves', { mayScroll: true });

  await press(page, 'Close', 'More', 'House rules');
  await page.getByLabel('Only 2×2').check();
  await press(page, 'Play with these rules');
  await expect(page).toHaveURL(/rules=classic/);
  await play(page, 'c3-d2');
  await expect(result(page)).not.toHaveText('Gold has won');
  await press(page, 'Previous move', 'More', 'Share');
  const other = await context.newPage();
  await other.goto(await page.getByRole('textbox').inputValue());
  await expectPly(other, 8);
  await expect(other.getByRole('heading', { level: 1 })).toContainText('house rules: only 2×2');
  await press(other, 'Next move');
  await expectPly(other, 9);
});

test('a position is set up by tapping, and an impossible one says why', { tag: '@quick' }, async ({
  page,
}) => {
  await page.goto('./#/analysis');
  await press(page, 'Set up');
  for (const name of ['b2', 'c3', 'd4']) await square(page, name).click();
  await expect(hint(page)).toContainText('Gold needs as many pieces as Blue');
  await expect(button(page, 'Analyze')).toBeDisabled();
  await expectPresentable(page, 'analysis-set-up');
  for (const name of ['a5', 'a5', 'b5', 'b5', 'c5', 'c5', 'e1', 'e1', 'e1'])
    await square(page, name).click();
  await press(page, 'Analyze');
  await expect(result(page)).toHaveText('Gold wins in 1 move');
  await expectPieces(page, 'blue', 'a5 b5 c5');
});

test('a pasted position opens', async ({ page }) => {
  await openPaste(page);
  await page.getByRole('textbox').fill('O…./.xox./..xo./.xo../….. X');
  await press(page, 'Analyze');
  await expect(result(page)).toHaveText('Gold wins in 1 move');
});

for (const name of readdirSync(RECORDS).filter((name) => name.startsWith('same-'))) {
  test(`pasting ${name} shows its game`, async ({ page }) => {
    await openPaste(page);
    await paste(page, name);
    await expect(result(page)).toHaveText('Gold has won');
    await expectPieces(page, 'gold', 'b2 b4 d2 d4');
    await expectPieces(page, 'blue', 'a5 c2 c4 d3');
  });
}

test('pasting a bad record names the line, the token and the reason', async ({ page }) => {
  await openPaste(page);
  for (const [name, words] of [
    ['bad-after-win.txt', 'Line 1, at “a5-a4”: The game is over.'],
    ['bad-jump.txt', 'Line 1, at “c3-c1”: No jumping'],
    ['bad-off-board.txt', 'Line 2, at “f4”: That is off the board.'],
  ]) {
    await paste(page, name);
    await expect(page.locator('.fault')).toContainText(words);
  }
  await expectPresentable(page, 'analysis-paste', { mayScroll: true });
});

test('pasting several games offers each', async ({ page }) => {
  await openPaste(page);
  await paste(page, 'several.txt');
  await expect(button(page, /^Game \d/)).toHaveText([/ 5 moves$/, / 1 move$/, / 4 moves$/]);
  await press(page, /^Game 3/);
  await expect(result(page)).toHaveText('Gold has won');
});

test('a file opens in any encoding, and one that is too large is refused', async ({ page }) => {
  await openPaste(page);
  const file = page.getByLabel('Open a file');
  await file.setInputFiles({
    name: 'big.txt',
    mimeType: 'text/plain',
    buffer: Buffer.alloc(60_001, 'z'),
  });
  await expect(page.locator('.fault')).toContainText('over the limit of 60 KB');
  await file.setInputFiles({
    name: 'full.txt',
    mimeType: 'text/plain',
    buffer: Buffer.alloc(60_000, 'z'),
  });
  await expect(page.locator('.fault')).toHaveText('There is no game or position in that.');
  await file.setInputFiles(`${RECORDS}same-utf16.txt`);
  await expectPly(page, 9);
});

test('a damaged analysis link keeps its good moves', async ({ page }) => {
  await page.goto('./#/analysis?moves=c3.b2.c3&at=junk');
  await press(page, 'Keep the moves before it');
  await expectPly(page, 2);
});
