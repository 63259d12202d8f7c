import type { Page } from '@playwright/test';
import { expectPresentable, SIZES } from './support/looks';
import { followHint, solveWithHints } from './support/puzzles';
import {
  attempt,
  button,
  expectPly,
  headline,
  hint,
  openWithStorage,
  pageTitle,
  piecesOf,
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

/** The tab is left, and returned to at this time. */
async function comeBack(page: Page, time: string) {
  await page.clock.setFixedTime(`${time}:00+14:00`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

function openSaved(page: Page, link: string, saved: object) {
  const untried = { puzzle: '', moves: [], judged: 0, marks: [] };
  const progress = { version: 1, days: [], daily: untried, practice: untried, solved: 0, ...saved };
  return openWithStorage(page, link, {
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
  await comeBack(page, '2027-01-05T00:01');
  await solveWithHints(page, 2);
  await expectPresentable(page, 'puzzle-hinted');
  await page.reload();
  await expect(score(page)).toHaveText('2 days in a row');

  // The date goes back, as it does on a flight west.
  await comeBack(page, '2027-01-04T20:00');
  await expect(page.locator('.puzzle-result')).toContainText('Best: 2');
  await expect(verdict(page)).toContainText('Solved!');
  await expectPly(page, 3);
  await expect(score(page)).toHaveText('2 days in a row');

  await openDay(page, '2027-01-07');
  await solveWithHints(page, 3);
  await expect(score(page)).toHaveText('Day 1 of your streak');
  await expect(page.locator('.puzzle-result')).toContainText('Best: 2');
});

test('an attempt and its hints outlast midnight, a reload and a second tab', async ({ page }) => {
  await openDay(page, '2027-01-04');
  await expectPly(page, 0);
  await button(page, 'Hint').dblclick();
  await comeBack(page, '2027-01-05T00:01');
  await expect(pageTitle(page)).toHaveText('January 4 · Easy');
  await page.reload();
  await expect(hint(page)).toContainText('Look at the green');
  await press(page, 'Today’s puzzle');
  await expect(page.getByRole('dialog')).toContainText('Its day has passed');
  await press(page, 'Cancel');
  await expectPresentable(page, 'puzzle-late', { sizes: SIZES.slice(0, 1) });

  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Hint');
  await expect(hint(page)).toHaveText('Slide from b4 to b3.');
  await attempt(page, 'b4-b3');
  await expectPly(page, 2);
  await attempt(page, 'b3-a2');
  for (const tab of [page, other]) {
    await expect(tab.locator('.marks')).toHaveAccessibleName(
      'Right moves: 2. Wrong moves: 0. Hints: 2.',
    );
  }
  await press(page, 'Today’s puzzle');
  await expect(pageTitle(page)).toHaveText('Today’s puzzle · Medium');
});

test('a solved date stays solved when its moves are no longer kept', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-04T20:00:00+14:00');
  await openSaved(page, '#/puzzles', { days: ['2027-01-04', '2027-01-05'] });
  await expect(verdict(page)).toContainText('You have already done this one.');
  await expect(score(page)).toHaveText('2 days in a row');
});

test('practice keeps its puzzle through a reload and a change of level', async ({ page }) => {
  const pieces = async () => [await piecesOf(page, 'gold'), await piecesOf(page, 'blue')];
  await page.goto('./#/puzzles/practice');
  await expectPly(page, 0);
  const first = await pieces();
  await page.reload();
  await expectPly(page, 0);
  expect(await pieces()).toEqual(first);

  const practice = { puzzle: 'easy 23', moves: ['b4-c5'], judged: 1, marks: ['right'] };
  await openSaved(page, '#/puzzles/practice', { grade: 'easy', seed: 23, practice });
  await expectPly(page, 2);
  for (const level of ['Medium', 'Easy']) {
    await press(page, 'Level');
    await page.getByLabel(level).check();
    await press(page, 'OK');
    await expect(pageTitle(page)).toHaveText(`Practice · ${level}`);
    await expectPly(page, level === 'Easy' ? 2 : 0);
    await press(page, 'Hint');
  }
  await press(page, 'Skip', 'Cancel');
  await expectPly(page, 2);
});

test('a puzzle is solved by a second correct answer', { tag: '@quick' }, async ({ page }) => {
  await openSaved(page, '#/puzzles/practice', { grade: 'easy', seed: 23 });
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
  await openSaved(page, '#/puzzles/practice', { grade: 'easy', seed: 2 ** 32 - 1, practice });
  await expectPly(page, 0);
  await press(page, 'Skip', 'Level');
  await page.getByLabel('Expert').check();
  await expectPresentable(page, 'practice-level');
  await press(page, 'OK');
  await page.reload();
  await expect(pageTitle(page)).toHaveText('Practice · Expert');
  await expect(headline(page)).toHaveText('Find the only defense');
});
