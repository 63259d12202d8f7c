import { BOTS, cards, comeBack, PARTY, PLAY, PROGRESS, PUZZLES, saved } from './support/home';
import { expectPresentable } from './support/looks';
import { seatPair, test } from './support/room';
import {
  ALL_DOWN,
  button,
  openWithStorage,
  pageTitle,
  play,
  press,
  SQUARE_WIN,
  verdict,
} from './support/table';
import { expect } from './support/test';

const EVENING = new Date('2027-01-10T20:00:00');
const TODAY = Date.parse('2027-01-10') / 86_400_000;

function drill(key: string, due: number) {
  const position = '...../.xo../.oxx./..oxo/..... x';
  const puzzle = { rules: 'tostadas', position, last: 'e2', task: { kind: 'defend' } };
  return { key, ...puzzle, grade: 'easy', step: 0, shown: 0, due, seen: null };
}

function standing(settled: boolean) {
  const rating = {
    value: 1240,
    deviation: 80,
    volatility: 0.06,
    streak: 0,
    day: TODAY,
    peer: 1240,
  };
  return { rating: { ...rating, settled }, hasEarlier: true };
}

const REGULAR = saved({
  series: {
    moves: ALL_DOWN.split(' '),
    names: { gold: 'Ana', blue: 'Ben' },
    score: { gold: 4, blue: 3, draws: 0 },
  },
  'series-end': { game: `tostadas ${ALL_DOWN}`, isWon: false },
  standing: standing(true),
  puzzles: { days: ['2027-01-09', '2027-01-10'] },
  drills: { drills: [drill('a', TODAY - 1), drill('b', TODAY), drill('c', TODAY + 1)] },
});

test('a first visit has no cards or empty figures, and everything is two taps away', async ({
  page,
}) => {
  await page.goto('./');
  await expect(button(page, PUZZLES)).toHaveText('Puzzles Three a day');
  await expect(button(page, BOTS)).toHaveText('Bots Next: Mild');
  await expect(button(page, PROGRESS)).toHaveAttribute('href', '#/progress');
  await expect(page.locator('.home')).not.toContainText(/\d/);
  await expect(cards(page)).toHaveCount(0);

  await press(page, PARTY);
  await expectPresentable(page, 'home-party', { mayScroll: true });
  await press(page, 'Close', 'Learn');
  await expectPresentable(page, 'home-learn', { mayScroll: true });
  for (const name of ['Strategy', 'Analysis']) {
    await press(page, name);
    await expect(pageTitle(page)).toHaveText(name);
    await page.goBack();
  }
  await press(page, 'Earlier games', 'Close', 'About');
  await expect(page.getByText(/^Version \d/)).toBeVisible();
  await expect(button(page, 'Back up or move your data')).toHaveAttribute('href', '#/backup');
  await expectPresentable(page, 'about', { mayScroll: true });
});

test('a regular’s home is whole with no engine, and turns the day on coming back', async ({
  page,
}) => {
  await page.clock.setFixedTime(EVENING);
  await page.route('**/internal/engine', (route) => route.abort());
  await openWithStorage(page, '', REGULAR);
  await expect(cards(page)).toHaveText([
    'Resume Ana vs Ben Ana 4 – Ben 3',
    '2 positions to practice From your own games',
  ]);
  await expect(cards(page).first().locator('[data-piece]')).toHaveCount(8);
  await expect(button(page, 'Your progress: rating 1240')).toHaveText('1240');
  await expect(button(page, PUZZLES)).toHaveText('Puzzles 1 of 3 today 2 days');
  await expectPresentable(page, 'home-regular');

  await page.clock.setFixedTime(new Date('2027-01-11T08:00:00'));
  await comeBack(page);
  await expect(cards(page).last()).toContainText('3 positions to practice');
  await expect(button(page, PUZZLES)).toHaveText('Puzzles 0 of 3 today 2 days');
});

test('a card is for a game that has not ended, and none comes or goes in view', async ({
  page,
  context,
}) => {
  const series = { moves: ALL_DOWN.split(' ') };
  const bot = { level: 'medium', moves: ['c3', 'b2'] };
  await openWithStorage(page, '', saved({ series, bot, standing: standing(false) }));
  await expect(cards(page)).toHaveText([/^Resume Gold vs Blue/, /^Your move against Medium/]);
  await expect(button(page, /a first guess$/)).toHaveText('1240?');
  const place = await button(page, PLAY).boundingBox();

  const other = await context.newPage();
  await other.goto('./');
  await press(other, /^Resume Gold vs Blue/);
  await play(other, 'c3-d2');
  await press(other, 'Home');
  await expect(cards(other)).toHaveText([/^Your move against Medium/]);
  expect(await button(page, PLAY).boundingBox()).toEqual(place);
  await comeBack(page);
  await expect(cards(page)).toHaveText([/^Your move against Medium/]);

  await press(other, PLAY, 'More', 'Take back', 'Home');
  await expect(cards(other)).toHaveCount(2);
  await press(other, /^Your move against Medium/, 'More', 'Resign');
  await expect(verdict(other)).toBeVisible();
  await press(other, 'Home');
  await expect(cards(other)).toHaveText([/^Resume Gold vs Blue/]);
});

test('a game that an older release saved after its end loses its card', async ({ page }) => {
  await openWithStorage(page, '', saved({ series: { moves: SQUARE_WIN.split(' ') } }));
  await expect(button(page, PLAY)).toBeVisible();
  await expect.poll(() => comeBack(page).then(() => cards(page).count())).toBe(0);
});

test('a series of two guests is known by the opponent, until it is stale', async ({ phone }) => {
  const { ben } = await seatPair(await phone(), await phone());
  await press(ben, 'Home');
  await expect(cards(ben)).toHaveText([/^Resume against Ana/]);
  await ben.clock.setFixedTime(Date.now() + 13 * 3600_000);
  await comeBack(ben);
  await expect(cards(ben)).toHaveCount(0);
});
