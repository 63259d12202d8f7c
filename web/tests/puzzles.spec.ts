import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import { followHint, solveWithHints } from './support/puzzles';
import {
  attempt,
  expectPly,
  headline,
  hint,
  openWithStorage,
  press,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

// Fourteen hours ahead of UTC, so that a morning's date is not UTC's.
test.use({ timezoneId: 'Pacific/Kiritimati' });

const score = (page: Page) => page.locator('.score');

async function openDay(page: Page, date: string) {
  // On a loaded machine the search can outlast an assertion. The engine remembers what it finds.
  await page.request.post('internal/engine', {
    data: { puzzle: { kind: 'daily', date } },
    timeout: 0,
  });
  await page.clock.setFixedTime(`${date}T08:00:00+14:00`);
  await page.goto('icon.svg');
  await page.goto('./#/puzzles');
}

function openPractice(page: Page, saved: object) {
  const untried = { puzzle: '', moves: [], judged: 0, marks: [] };
  const progress = { version: 1, days: [], daily: untried, practice: untried, solved: 0, ...saved };
  return openWithStorage(page, '#/puzzles/practice', {
    'tostadas:puzzles': JSON.stringify(progress),
  });
}

test('a wrong answer is refuted, and the shared result gives nothing away', async ({ page }) => {
  await openDay(page, '2027-01-06');
  await expect(headline(page)).toHaveText('Find the only defense');
  await expectPly(page, 0);
  await expect(page.locator('.drawings path')).toHaveCount(0);
  await expectPresentable(page, 'puzzle');
  await attempt(page, 'a2-a1');
  await expect(headline(page)).toHaveText('That loses');
  await expectPresentable(page, 'puzzle-wrong');
  await page.reload();
  await press(page, 'Try another move');
  await expectPly(page, 0);
  await attempt(page, 'e3-d3');
  await expect(verdict(page)).toContainText('Every other move loses.');
  await expectPresentable(page, 'puzzle-solved');

  await press(page, 'Share your result');
  await expect(page.getByRole('textbox')).toHaveValue(
    `Tostadas puzzle, 2027-01-06 (Medium)\n🟥🟩\nDay 1 of your streak\n${page.url()}`,
  );
  await expectPresentable(page, 'puzzle-share');
});

test('a streak grows day by day, survives a reload and ends at a missed day', async ({ page }) => {
  await openDay(page, '2027-01-04');
  await solveWithHints(page, 2);
  await expect(score(page)).toHaveText('Day 1 of your streak');

  // The tab stays open overnight.
  await page.clock.setFixedTime('2027-01-05T00:01:00+14:00');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await solveWithHints(page, 2);
  await expectPresentable(page, 'puzzle-hinted');
  await page.reload();
  await expect(score(page)).toHaveText('2 days in a row');

  await openDay(page, '2027-01-07');
  await solveWithHints(page, 3);
  await expect(score(page)).toHaveText('Day 1 of your streak');
  await expect(page.locator('.puzzle-result')).toContainText('Best: 2');
});

test('a puzzle is solved by a second correct answer', { tag: '@quick' }, async ({ page }) => {
  await openPractice(page, { grade: 'easy', seed: 23 });
  await expectPly(page, 0);
  await expect(headline(page)).toHaveText('Win in 2 moves');
  await attempt(page, 'c3-c1');
  await expect(hint(page)).toContainText('No jumping');
  await press(page, 'Hint', 'Hint');
  await expect(hint(page)).toHaveText('Slide from d2 to c2.');
  await expectPresentable(page, 'puzzle-hint');
  await attempt(page, 'b4-c5');
  await expectPly(page, 2);
  await expect(headline(page)).toHaveText('Right! Now finish it');
  await followHint(page);
  await expect(score(page)).toHaveText('1 solved');
  await expectPresentable(page, 'practice-solved');
});

test('practice goes on at the level chosen, even from a damaged attempt', async ({ page }) => {
  const practice = { puzzle: 'easy 4294967295', moves: ['z9'], judged: 0, marks: [] };
  await openPractice(page, { grade: 'easy', seed: 2 ** 32 - 1, practice });
  await expectPly(page, 0);
  await press(page, 'Skip', 'Level');
  await page.getByLabel('Expert').check();
  await expectPresentable(page, 'practice-level');
  await press(page, 'OK');
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Practice · Expert');
  await expect(headline(page)).toHaveText('Find the only defense');
});
