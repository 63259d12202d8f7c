// No single tap, nor the second half of a double one, destroys a game or a score.

import type { Page } from '@playwright/test';
import { openMatch, savedMatch } from './support/bot';
import { expectPresentable } from './support/looks';
import {
  ALL_DOWN,
  attempt,
  button,
  centerOf,
  expectPieces,
  expectPly,
  headline,
  openSeries,
  play,
  press,
  SQUARE_WIN,
  square,
} from './support/table';
import { expect, test } from './support/test';

const question = (page: Page, name: string) => page.getByRole('dialog', { name });

test('resetting the score asks first, and Back, Escape and a reload all say no', async ({
  page,
}) => {
  await openSeries(page, SQUARE_WIN, { score: { gold: 2, blue: 1, draws: 1 } });
  await press(page, 'More', 'Names and score');
  const asked = question(page, 'Reset the score?');
  const refusals = [() => page.goBack(), () => page.keyboard.press('Escape'), () => page.reload()];
  for (const refuse of refusals) {
    await press(page, 'Reset the score');
    await expect(asked).toContainText('It stands at Gold 3 – Blue 1 · 1 draw');
    await refuse();
    await expect(asked).toBeHidden();
    await expect(page.getByRole('dialog')).toContainText('3 wins');
  }
  await press(page, 'Reset the score', 'Reset the score');
  await expect(page.getByRole('dialog').getByText('0 wins')).toHaveCount(2);
  await press(page, 'Done');
  await expectPly(page, 0);
});

test('a new game asks first while one is under way', async ({ page }) => {
  await openSeries(page, 'c3 c2');
  await press(page, 'More', 'New game');
  await expect(question(page, 'Leave this game?')).toContainText('kept under Earlier games');
  await expectPresentable(page, 'leaving', { sizes: [{ width: 320, height: 568 }] });
  await press(page, 'Play on');
  await expectPly(page, 2);
  await press(page, 'More', 'New game', 'New game');
  await expectPly(page, 0);
});

test('a link asks before it replaces a game against a bot', async ({ page }) => {
  await openMatch(page, 'b2 c3', { level: 'hot' }, '#/bot?level=mild');
  await press(page, 'Play on');
  expect(await savedMatch(page)).toMatchObject({ level: 'hot', moves: ['b2', 'c3'] });
  await page.goto('./#/bot?level=mild');
  await press(page, 'New game');
  await expect(page.locator('.far .seat .name')).toHaveText('Mild');
  await expectPly(page, 0);
});

test('a win that the server has not yet confirmed is scored before a new game', async ({
  page,
  ownServer,
}) => {
  await ownServer.start();
  await page.goto(`${ownServer.url}#/play`);
  await play(page, 'a1 c3 e1 c2 a5 b3');
  await ownServer.kill();
  await attempt(page, 'e5');
  await press(page, 'More', 'New game');
  await ownServer.start();
  await expect(headline(page)).toHaveText('Your turn, Blue');
  await expect(page.locator('.near .seat').getByRole('img', { name: '1 win' })).toBeVisible();
});

test('analysis gives back a studied game, whatever replaced it', async ({ page }) => {
  await page.goto('./#/analysis?x=Ana&moves=c3.c2.b2.c4&end=0-1.time&at=1');
  const link = page.url();
  async function undo() {
    await press(page, 'Back to the moves you had');
    await expect(page).toHaveURL(link);
    await expectPly(page, 1);
  }
  await play(page, 'a1 a2');
  await press(page, 'Previous move');
  await expectPresentable(page, 'analysis-undo', { sizes: [{ width: 320, height: 568 }] });
  await undo();
  await press(page, 'More', 'Empty board');
  await undo();
  await press(page, 'Set up', 'Clear', 'Analyze');
  await undo();
  await press(page, 'Set up');
  await page.goBack();

  await press(page, 'More', 'House rules');
  await page.getByLabel('No center opening').check();
  await press(page, 'Play with these rules');
  await expect(question(page, 'Switch the rules?')).toContainText('c3 can’t be played.');
  await press(page, 'Switch');
  await expectPly(page, 0);
  await undo();
});

test('a double tap presses nothing in the sheet that opens, nor under one that closes', async ({
  page,
}) => {
  await openSeries(page, `${ALL_DOWN} ${'b2-a1 a5-a4 a1-b2 a4-a5 '.repeat(2)}`);
  await expectPly(page, 16);
  await button(page, 'Draw?').dblclick({ position: { x: 100, y: 25 }, delay: 60 });
  await expect(question(page, 'Agree a draw')).toBeVisible();
  await press(page, 'Play on', 'More');

  const { x, y } = await centerOf(square(page, 'a5'));
  await page.mouse.dblclick(x, y, { delay: 60 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('.refusal')).toBeHidden();

  await button(page, 'Take back').dblclick({ delay: 60 });
  await expectPly(page, 15);
  await play(page, 'a4-a5 c3-d2');
  await expectPieces(page, 'gold', 'b2 b4 d2 d4');
  await button(page, 'Share').dblclick({ delay: 60 });
  await expect(question(page, 'Share this game')).toBeVisible();
  await expect(page).toHaveURL(/#\/play$/);
});

test('a slow double tap does not answer the question that it has raised', async ({ page }) => {
  await openSeries(page, SQUARE_WIN);
  await press(page, 'More', 'Names and score');
  // Events that carry their own times, so that the machine's speed does not matter.
  const tap = (name: string, timeStamp: number) =>
    button(page, name).evaluate((control, value) => {
      control.dispatchEvent(
        new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }),
      );
      const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 });
      return control.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value }));
    }, timeStamp);
  await tap('Reset the score', 1000);
  await expect(question(page, 'Reset the score?')).toBeVisible();
  expect(await tap('Reset the score', 1500)).toBe(false);
  await tap('Reset the score', 1700);
  await expect(page.getByRole('dialog').getByText('0 wins')).toHaveCount(2);
});
