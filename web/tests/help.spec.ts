import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import {
  ALL_DOWN,
  button,
  expectPly,
  hint,
  openSeries,
  play,
  press,
  square,
} from './support/table';
import { expect, test } from './support/test';

async function switchHelpOn(page: Page) {
  await press(page, 'More');
  await page.getByLabel('Warnings and hints').check();
  await press(page, 'Close');
}

test('help is off until asked for, and then warns with the shape', async ({ page }) => {
  await openSeries(page, 'c3 c2 b2 c4 d4 d3');
  await play(page, 'b4');
  await expect(hint(page)).toHaveText('Drop a piece on any empty square.');
  await expect(button(page, 'Hint')).toHaveCount(0);
  await expect(page.locator('.drawings path')).toHaveCount(0);

  await switchHelpOn(page);
  await expect(hint(page)).toHaveText('Watch out: Gold can win on d2.');
  await expect(page.locator('.drawings .danger')).toHaveAttribute('data-squares', 'b2 d2 d4 b4');
  await expectPresentable(page, 'help-warning');
  await play(page, 'd2');
  await expect(page.locator('.drawings [data-squares="b2 d2 d4 b4"]')).toHaveCount(0);
});

test('a player who can win at once is not sent to block', async ({ page }) => {
  await openSeries(page, 'a1 e1 a2 e2 a3 e3');
  await expectPly(page, 6);
  await switchHelpOn(page);
  await expect(hint(page)).toHaveText('You can win right now, before Blue does.');
  await expect(page.locator('.drawings path')).toHaveCount(0);
});

test('a hint first nudges, and then shows the move', { tag: '@quick' }, async ({ page }) => {
  await openSeries(page, ALL_DOWN);
  await expectPly(page, 8);
  await switchHelpOn(page);
  await button(page, 'Hint').dblclick();
  await expect(hint(page)).toContainText('You can win right now.');
  await expect(square(page, 'c3')).toHaveAccessibleName('c3, Gold, marked');
  await expect(page.locator('.drawings .arrow')).toHaveCount(0);
  await press(page, 'Hint');
  await expect(hint(page)).toHaveText('Slide from c3 to d2.');
  await expect(page.locator('.drawings .arrow')).toHaveAttribute('data-squares', 'c3 d2');
  await expectPresentable(page, 'help-hint');
  await play(page, 'b2-a1');
  await expect(page.locator('.drawings .arrow, .marked')).toHaveCount(0);
});

test('the rules picker says what best play gives', async ({ page }) => {
  await page.goto('./#/play');
  await press(page, 'More', 'House rules');
  const result = page.getByRole('dialog').getByRole('status');
  await expect(result).toHaveText('With best play, whoever starts wins in 7 moves.');
  await page.getByLabel('No center opening').check();
  await expect(result).toHaveText('With best play this is a draw: a fair game.');
  await page.getByLabel('Tilted ones too').check();
  await page.getByText('More rules').click();
  await page.getByLabel('You for the first, then your opponent').check();
  await expect(result).toHaveText('With best play, whoever starts wins in 17 moves.');
});
