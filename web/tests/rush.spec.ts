import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import { findMove, solve, verdict } from './support/puzzles';
import { attempt, button, expectPly, headline, hint, press } from './support/table';
import { expect, test } from './support/test';

const START = Date.parse('2027-01-06T12:00:00Z');

const timer = (page: Page) => page.getByRole('timer');
const card = (page: Page) => page.locator('.rush-card');

/** The page's time passes only when the test says so. */
async function open(page: Page) {
  await page.addInitScript('Math.random = () => 0.25');
  await page.clock.install({ time: START - 60_000 });
  await page.clock.pauseAt(START);
  await page.goto('./#/puzzles/rush');
}

async function runUntilPly(page: Page, ply: number) {
  await expect(async () => {
    await page.clock.runFor(250);
    expect(await page.locator('.table').getAttribute('data-ply')).toBe(`${ply}`);
  }).toPass({ intervals: [50] });
}

const solveInTime = (page: Page) => solve(page, (ply) => runUntilPly(page, ply));

async function secondsLeft(page: Page) {
  const [minutes, seconds] = (await timer(page).innerText()).split(':').map(Number);
  return 60 * minutes + seconds;
}

test('a rush counts solutions, charges for a miss, and shows it afterwards', async ({ page }) => {
  await open(page);
  await expect(button(page, 'Start')).toBeEnabled();
  await page.clock.runFor(5000);
  await press(page, 'Start');
  await expect(timer(page)).toHaveText('3:00');
  await expect(button(page, 'Hint')).toHaveCount(0);
  await solveInTime(page);
  await expect(page.locator('.rush-score')).toHaveAccessibleName('1 solved');
  await runUntilPly(page, 0);

  const before = await secondsLeft(page);
  await attempt(page, (await findMove(page, 'loses', 'draws', 'too_slow')).move);
  await expect(hint(page)).toHaveText('10 seconds off the clock.');
  await expect.poll(() => secondsLeft(page)).toBeLessThanOrEqual(before - 10);
  expect(await secondsLeft(page)).toBeGreaterThanOrEqual(before - 11);
  const wrong = await headline(page).innerText();
  await runUntilPly(page, 0);
  await page.clock.resume();
  await expectPresentable(page, 'rush');
  await page.clock.fastForward('03:00');
  await expect(card(page)).toContainText('Your best yet!1 solved');
  await expectPresentable(page, 'rush-over', { mayScroll: true });

  await page.locator('.misses a').click();
  await expect(headline(page)).toHaveText(wrong);
  await press(page, 'Show me why', 'Try another move');
  await solve(page);
  await expect(verdict(page)).toContainText('Solved!');
  await press(page, 'Back', 'Go again', 'Stop', 'Stop');
  await expect(card(page)).toContainText('Your last rush0 solvedBest: 1');
  expect(await page.evaluate(() => localStorage['tostadas:puzzle-results'])).toBeUndefined();
});

test('the clock stops for the engine, and for nothing else', async ({ page }) => {
  let release = () => {};
  const hold = () =>
    new Promise<void>((resolve) => {
      release = resolve;
    });
  let held = hold();
  await page.route('**/internal/engine', async (route) => {
    if (route.request().postData()?.includes('"rush"')) await held;
    await route.continue();
  });
  await open(page);
  await expect(button(page, 'Start')).toBeDisabled();
  release();
  await expect(button(page, 'Start')).toBeEnabled();
  held = hold();
  await press(page, 'Start');
  await solveInTime(page);
  await expect(page.locator('.rush-score')).toHaveText('1');
  const left = await secondsLeft(page);
  await page.clock.runFor(3000);
  await expect(headline(page)).toHaveText('Solved!');
  expect(left - (await secondsLeft(page))).toBeLessThanOrEqual(1);
  release();
  await runUntilPly(page, 0);

  // The calendar's clock is set back, and then runs on alone, as it does while a phone sleeps.
  await page.clock.runFor(200);
  const awake = await secondsLeft(page);
  await page.clock.setSystemTime(START - 3_600_000);
  await page.clock.runFor(5000);
  await expect.poll(() => secondsLeft(page)).toBe(awake - 5);
  await page.clock.setSystemTime(START - 3_600_000 + 65_000);
  await page.clock.runFor(1000);
  await expect.poll(() => secondsLeft(page)).toBe(awake - 66);

  // A reload ends the rush, and so does Back. The score stands.
  await page.reload();
  await expect(card(page)).toContainText('Your best yet!1 solved');
  await press(page, /^Archive/, /^Rush/, 'Go again');
  await expect(timer(page)).toHaveText('3:00');
  await page.goBack();
  await press(page, 'Rush Best: 1', 'Go again');

  // A right move on waking, before the first tick, is too late.
  await expectPly(page, 0);
  const { move } = await findMove(page, 'solved', 'on_track');
  await page.clock.setSystemTime(START + 3_600_000);
  await attempt(page, move);
  await expect(card(page)).toContainText('Your last rush0 solvedBest: 1');
  await expect(button(page, 'Go again')).toBeDisabled();
});
