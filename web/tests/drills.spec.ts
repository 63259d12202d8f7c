import type { Page } from '@playwright/test';
import { items, NOON, ownGame, saved } from './support/history';
import { expectPresentable } from './support/looks';
import { attempt, expectPly, headline, openWithStorage, piecesOf, press } from './support/table';
import { expect, test } from './support/test';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Blue's only slips that can be seen: it leaves open a big square's corner, and then a row's end. */
const BIG_SQUARE = 'moves=a1.c3.a5.c2.e5.c4.e1&end=1-0.goal';
const ROW = 'moves=a1.c3.b1.c4.c1.b3.d1&end=1-0.goal';

const fate = (page: Page) => page.locator('.score');

async function openAfterLosing(page: Page, link: string, ...queries: string[]) {
  await page.clock.setFixedTime(NOON);
  const games = queries.map((query, at) => ({ ...ownGame(`game-${at}`, 'o', NOON + at), query }));
  await openWithStorage(page, link, items({ history: { games } }));
}

/** The corner that Gold's big square lacks, wherever the board has been turned to. */
async function openCorner(page: Page) {
  await expect(headline(page)).toHaveText('Find a move that doesn’t lose');
  await expectPly(page, 0);
  const gold = await piecesOf(page, 'gold');
  return ['a1', 'a5', 'e1', 'e5'].find((corner) => !gold.includes(corner)) ?? '';
}

async function comeBack(page: Page, day: number) {
  await page.clock.setFixedTime(NOON + day * DAY_MS);
  await page.reload();
}

test('a mistake comes back over days, with another look each time, until it is learned', async ({
  page,
}) => {
  await openAfterLosing(page, '#/progress/practice', BIG_SQUARE);
  const looks = new Set(['a1 a5 e5 c2 c3']);
  const fates = ['tomorrow', 'in 3 days', 'in 7 days', 'in 21 days', 'Learned for good'];
  for (const [at, day] of [0, 1, 4, 11, 32].entries()) {
    if (day === 4) {
      await comeBack(page, 2);
      await expect(page.getByText('Nothing to practice now')).toBeVisible();
      await expect(page.getByText('More in 2 days.')).toBeVisible();
    }
    if (day > 0) await comeBack(page, day);
    const corner = await openCorner(page);
    looks.add(`${await piecesOf(page, 'gold')} ${await piecesOf(page, 'blue')}`);
    if (day === 0) await expectPresentable(page, 'drill');
    await attempt(page, corner);
    await expect(fate(page)).toContainText(fates[at] ?? '');
  }
  expect(looks.size).toBe(6);
  await expectPresentable(page, 'drill-solved');
  await press(page, 'Finish');
  await expect(page.getByText('1 of 1 right the first time.')).toBeVisible();
  await expectPresentable(page, 'drills-done', { mayScroll: true });
});

test('a wrong move counts once as a miss, whatever follows it, and so does a skip', async ({
  page,
}) => {
  await openAfterLosing(page, '#/progress/practice', BIG_SQUARE, ROW);
  const corner = await openCorner(page);
  await attempt(page, 'b2');
  await press(page, 'Try another move');
  await expectPly(page, 0);
  await attempt(page, corner);
  await expect(fate(page)).toContainText('It comes back tomorrow');
  await press(page, 'Next position');
  await expect(page.getByText('2 of 2')).toBeVisible();
  await press(page, 'Skip');
  await expect(page.getByText('0 of 2 right the first time. More tomorrow.')).toBeVisible();
  const missed = { step: 0, shown: 1 };
  expect((await saved(page, 'drills')).drills).toMatchObject([missed, missed]);
});

test('a shape can be practiced alone, also when it is not due', async ({ page }) => {
  await openAfterLosing(page, '#/progress/practice?shape=big_square', ROW, BIG_SQUARE);
  for (const isFirst of [true, false]) {
    if (!isFirst) await page.reload();
    await attempt(page, await openCorner(page));
    await expect(page.getByText('1 of 1')).toBeVisible();
    await expect(fate(page)).toContainText('It comes back tomorrow');
  }
});
