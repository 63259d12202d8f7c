import type { Page } from '@playwright/test';
import { expectPresentable, SIZES } from './support/looks';
import {
  askEngine,
  findMove,
  followHint,
  openSaved,
  solve,
  solveWithHints,
  verdict,
} from './support/puzzles';
import {
  attempt,
  button,
  expectPly,
  headline,
  hint,
  pageTitle,
  piecesOf,
  press,
} from './support/table';
import { expect, test } from './support/test';

// Fourteen hours ahead of UTC, so that a morning's date is not UTC's.
test.use({ timezoneId: 'Pacific/Kiritimati' });

const score = (page: Page) => page.locator('.score');

async function openDay(page: Page, date: string) {
  // On a loaded machine the search can outlast an assertion. The engine remembers what it finds.
  await askEngine(page, 'ramp', { date });
  await page.clock.setFixedTime(`${date}T08:00:00+14:00`);
  await page.goto('icon.svg');
  await page.goto('./#/puzzles');
}

/** The tab is left, and returned to at this time. */
async function comeBack(page: Page, time: string) {
  await page.clock.setFixedTime(`${time}:00+14:00`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

const steps = (page: Page) => page.locator('.puzzle-steps button');
const openStep = (page: Page) => page.locator('.puzzle-steps [aria-current]');
const rating = (page: Page) => page.locator('.puzzle-rating');

/** What has been handed in for the puzzle rating. */
function results(page: Page) {
  return page.evaluate(() => {
    const { results = [] } = JSON.parse(localStorage['tostadas:puzzle-results'] ?? '{}');
    return results.map(({ id, solved }: { id: string; solved: boolean }) => [id, solved]);
  });
}

test('the day’s three lead from one to the next, are rated, and share no move', async ({
  page,
}) => {
  await openDay(page, '2027-01-06');
  await expect(steps(page)).toHaveText(['Easy', 'Medium', 'Hard']);
  await expect(openStep(page)).toHaveText('Easy');

  // The released puzzle of this date.
  await press(page, 'Medium');
  await expect(headline(page)).toHaveText('Find the only defense');
  await expectPly(page, 0);
  await expect(page.locator('.drawings path')).toHaveCount(0);
  await expectPresentable(page, 'puzzle');
  await attempt(page, 'a2-a1');
  await expect(headline(page)).toHaveText('That loses');
  await expect(rating(page)).toHaveText(/^Rating \d+\?$/);
  await expectPresentable(page, 'puzzle-wrong');
  await page.reload();
  await press(page, 'Try another move');
  await expectPly(page, 0);
  await attempt(page, 'e3-d3');
  await expect(verdict(page)).toContainText('Every other move loses.');
  await expect(score(page)).toHaveText('Day 1 of your streak');
  await press(page, 'Share');
  const shared = (rows: string) =>
    new RegExp(`^Tostadas puzzles, 2027-01-06\n${rows}\nDay 1 of your streak\n${page.url()}$`, 'u');
  await expect(page.getByRole('textbox')).toHaveValue(shared('Easy ⬜\nMedium 🟥🟩\nHard ⬜'));
  await expectPresentable(page, 'puzzle-share');
  await press(page, 'Close', 'Next: Hard');

  await solve(page);
  await expect(rating(page)).toHaveText(/^Rating \d+\? \+\d+$/);
  await expectPresentable(page, 'puzzle-solved');
  await page.reload();
  await expect(openStep(page)).toHaveText('Easy');
  await expectPly(page, 0);
  await press(page, 'Hint');
  await solve(page);
  await expect(button(page, /, solved$/)).toHaveCount(3);
  await expect(page.locator('.puzzle-result')).toContainText('Three more tomorrow');
  await press(page, 'Share your result');
  await expect(page.getByRole('textbox')).toHaveValue(shared('Easy 💡🟩+\nMedium 🟥🟩\nHard 🟩+'));
  expect(await results(page)).toEqual([
    ['2027-01-06', false],
    ['2027-01-06 2', true],
  ]);
});

test('“Show me why” plays a loss out to its shape, or the defense that holds', async ({ page }) => {
  await openDay(page, '2027-01-06');
  await press(page, 'Medium');
  await expectPly(page, 0);
  const board = await page.locator('.board').boundingBox();
  const { move, win } = await findMove(page, 'loses');
  await attempt(page, move);
  await press(page, 'Show me why');
  // Under reduced motion each move waits for a tap, of which that was the first.
  await expectPly(page, 2);
  for (let ply = 3; ply <= (win?.line.length ?? 0); ply++) {
    await press(page, 'Next move');
    await expectPly(page, ply);
  }
  await expect(headline(page)).toHaveText('Your opponent wins');
  await expect(hint(page)).toHaveText(new RegExp(`^With the .* ${win?.goal.squares[0]}–`));
  expect(await page.locator('.board').boundingBox()).toEqual(board);
  await expectPresentable(page, 'puzzle-why');
  await press(page, 'Watch again');
  await expectPly(page, 1);
  await expect(hint(page)).toContainText(win?.line[1] ?? 'the reply');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goBack();
  await press(page, 'Show me why');
  await expect(headline(page)).toHaveText('Your opponent wins');
  await press(page, 'Try another move');
  await expectPly(page, 0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/puzzles/practice?grade=easy&seed=23');
  for (const [kind, plies, ending] of [
    ['draws', 6, 'The defense holds'],
    ['too_slow', 4, 'Out of moves'],
  ] as const) {
    await expect(headline(page)).toHaveText('Win in 2 moves');
    await expectPly(page, 0);
    await attempt(page, (await findMove(page, kind)).move);
    await press(page, 'Show me why', ...Array(plies - 2).fill('Next move'));
    await expectPly(page, plies);
    await expect(headline(page)).toHaveText(ending);
    await press(page, 'Try another move');
  }
  expect(await results(page)).toEqual([['2027-01-06', false]]);
});

test('the archive plays any past day, mends no streak and keeps the future shut', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-06T08:00:00+14:00');
  await openSaved(page, '#/puzzles', {
    days: ['2026-12-31', '2027-01-02', '2027-01-03', '2027-01-05'],
  });
  await press(page, 'More puzzles');
  await expectPresentable(page, 'puzzle-modes');
  await press(page, /^Archive/);
  const days = page.locator('.month a');
  await expect(days).toHaveCount(6);
  await expect(button(page, 'Next month')).toBeDisabled();
  await expect(page.locator('.streak-panel h2')).toHaveText('Day 1 of your streak Best: 2');
  await press(page, 'January 4: 0 of 3 solved');
  await expect(page).toHaveURL(/#\/puzzles\/2027-01-04$/);
  await expect(pageTitle(page)).toHaveText('January 4');
  await solve(page);
  await expect(score(page)).toHaveText('1 of 3 solved');
  await press(page, 'Share');
  await expect(page.getByRole('textbox')).toHaveValue(/Hard ⬜\nhttp.*#\/puzzles\/2027-01-04$/);
  await press(page, 'Close', 'Next: Medium', 'Archive');
  await expect(button(page, 'January 4: 1 of 3 solved')).toBeVisible();
  await expect(page.locator('.streak-panel h2')).toHaveText('Day 1 of your streak Best: 2');
  await expectPresentable(page, 'puzzle-archive', { mayScroll: true });
  await press(page, 'Previous month');
  await expect(days).toHaveCount(31);
  await expect(days.last()).toHaveAccessibleName(
    'December 31: 1 of 3 solved, counted for a streak',
  );
  expect(await results(page)).toEqual([['2027-01-04', true]]);

  await page.goto('./#/puzzles/2027-01-07');
  await expect(
    page.getByText('The puzzles for January 7 will be ready on that day.'),
  ).toBeVisible();
  for (const link of ['2026-02-30', '0000-01-01', '12', 'practice?grade=hot&seed=-1']) {
    await page.goto('./#/puzzles/archive?month=2027-02');
    await expect(days).toHaveCount(6);
    await page.goto(`./#/puzzles/${link}`);
    await expect(pageTitle(page)).toHaveText('This link is damaged');
  }
});

test('a streak grows day by day, survives a reload and ends at a missed day', async ({ page }) => {
  await openDay(page, '2027-01-04');
  await solveWithHints(page, 2);
  await expect(score(page)).toHaveText('Day 1 of your streak');

  // The tab stays open overnight.
  await comeBack(page, '2027-01-05T00:01');
  await expect(button(page, 'Easy')).toBeVisible();
  await press(page, 'Medium');
  await solveWithHints(page, 2);
  await expectPresentable(page, 'puzzle-hinted');
  await page.reload();
  await press(page, 'Medium, solved');
  await expect(score(page)).toHaveText('2 days in a row');

  // The date goes back, as it does on a flight west.
  await comeBack(page, '2027-01-04T20:00');
  await press(page, 'Easy, solved');
  await expect(verdict(page)).toContainText('Solved!');
  await expectPly(page, 3);
  await expect(score(page)).toHaveText('2 days in a row');

  await openDay(page, '2027-01-07');
  await press(page, 'Hard');
  await solveWithHints(page, 3);
  await expect(score(page)).toHaveText('Day 1 of your streak');
  await expect(page.locator('.puzzle-result')).toContainText('Best: 2');
});

test('an attempt and its hints outlast midnight, a reload and a second tab', async ({ page }) => {
  await openDay(page, '2027-01-04');
  await expectPly(page, 0);
  await button(page, 'Hint').dblclick();
  await comeBack(page, '2027-01-05T00:01');
  await expect(pageTitle(page)).toHaveText('January 4');
  await page.reload();
  await expect(hint(page)).toContainText('Look at the green');
  await press(page, 'Today’s puzzles');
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
  await press(page, 'Today’s puzzles');
  await expect(pageTitle(page)).toHaveText('Today’s puzzles');
});

test('what the release with one puzzle a day stored carries over', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-07T08:00:00+14:00');
  await openSaved(page, '#/puzzles', {
    days: ['2027-01-02', '2027-01-03', '2027-01-05'],
    skipped: ['2027-01-04'],
    daily: { puzzle: '2027-01-06', moves: ['a2-a1'], judged: 1, marks: ['hint', 'wrong'] },
    active: { time: Date.parse('2027-01-06T23:00:00+14:00'), date: '2027-01-06' },
  });
  await expect(pageTitle(page)).toHaveText('January 6');
  await expect(openStep(page)).toHaveText('Medium');
  await press(page, 'Try another move');
  await expectPly(page, 0);
  await attempt(page, 'e3-d3');
  await expect(score(page)).toHaveText('4 days in a row');
  await expect(page.locator('.marks')).toHaveAccessibleName(
    'Right moves: 1. Wrong moves: 1. Hints: 1.',
  );
});

test('a solved date stays solved when its moves are no longer kept', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-04T20:00:00+14:00');
  await openSaved(page, '#/puzzles', { days: ['2027-01-04', '2027-01-05'] });
  await expect(openStep(page)).toHaveText('Medium');
  await press(page, 'Easy, solved');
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
    await press(page, level);
    await expect(openStep(page)).toHaveText(level);
    await expectPly(page, level === 'Easy' ? 2 : 0);
    await press(page, 'Hint');
  }
  await press(page, 'Skip', 'Cancel');
  await expectPly(page, 2);

  // Giving up counts against the rating only once the puzzle has been begun.
  await press(page, 'Skip', 'Skip');
  await expectPly(page, 0);
  await press(page, 'Skip');
  expect(await results(page)).toEqual([['easy 23', false]]);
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
  await press(page, 'Skip', 'Expert');
  await expect(openStep(page)).toHaveText('Expert');
  await page.reload();
  await expect(openStep(page)).toHaveText('Expert');
  await expect(headline(page)).toHaveText('Find the only defense');
});
