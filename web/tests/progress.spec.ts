import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Family } from '../src/base/generated/engine';
import type { OwnGame } from '../src/game/progress/history';
import { answer, openMatch, savedMatch, skipPauses } from './support/bot';
import { items, savedGames } from './support/history';
import { expectPresentable } from './support/looks';
import { PUZZLE_DAY, RELEASED, readJson } from './support/released';
import { caughtUp, DAY_MS, Script } from './support/script';
import { button, openWithStorage, pageTitle, press, verdict } from './support/table';
import { expect, test } from './support/test';

test.use({ timezoneId: 'UTC' });

const TODAY = Date.parse('2027-03-30T18:00:00Z');
const LEVELS = ['mild', 'medium', 'hot', 'habanero'] as const;
/** How many days ago nothing was played. */
const DAYS_OFF = [6, 12, 13, 19, 25];

/** A puzzle on each of the last five days and on two more, and practice on a day with no game. */
const BESIDES = {
  'puzzle-results': {
    results: [8, 7, 5, 4, 3, 2, 1].map((ago) => {
      const [grade, solved] = ['medium', ago !== 4];
      return { id: `${grade} ${ago}`, time: TODAY - ago * DAY_MS, grade, solved };
    }),
  },
  practice: { days: [{ day: Math.floor(TODAY / DAY_MS) - 12, answered: 6, solved: 4 }] },
};

/** Three games on most of the last thirty days, while the strength goes from one rating to another. */
async function playMonth(script: Script, blindTo: Family, from: number, to: number) {
  const games = [];
  for (let ago = 29; ago > 0; ago--) {
    const strength = Math.round(to + ((from - to) * ago) / 29);
    const rivals = strength < 1000 ? LEVELS.slice(0, 3) : LEVELS.slice(1);
    for (const [at, level] of DAYS_OFF.includes(ago) ? [] : rivals.entries()) {
      const time = TODAY - ago * DAY_MS + at * 600_000;
      games.push(await script.play({ strength, blindTo }, level, 100 + games.length, time));
    }
  }
  return games;
}

/** How far the drawn line climbs from its first third to its last, as a share of the graph. */
async function climb(page: Page) {
  const path = (await page.locator('.graph-line').getAttribute('d')) ?? '';
  const heights = path.split('L').map((point) => 1 - Number(point.split(' ')[1]) / 100);
  const third = Math.floor(heights.length / 3);
  const mean = (some: number[]) => some.reduce((sum, one) => sum + one) / some.length;
  return mean(heights.slice(-third)) - mean(heights.slice(0, third));
}

const entries = (page: Page) => page.locator('.entry');
const look = (page: Page, name: string) => expectPresentable(page, name, { mayScroll: true });

test('a month of getting better shows a rising graph and the blind spot', async ({
  page,
  server,
}) => {
  const script = new Script(server.url);
  const month = await playMonth(script, 'big_square', 600, 2000);
  await page.clock.install({ time: TODAY });
  await openWithStorage(page, 'icon.svg', items({ history: { games: month }, ...BESIDES }));
  await openMatch(page);
  await skipPauses(page, 0);
  while (!(await verdict(page).isVisible())) {
    const { moves } = await savedMatch(page);
    await answer(page, await script.choose(moves, { strength: 2000, blindTo: 'big_square' }, 1));
  }
  await page.goto('./#/progress');
  await caughtUp(page);
  const games = (await savedGames(page)) as Required<OwnGame>[];
  expect(games).toHaveLength(month.length + 1);

  await test.step('the figures', async () => {
    expect(await climb(page)).toBeGreaterThan(0.2);
    await expect(page.locator('.rating-card h2')).toContainText(`${games.at(-1).rating.value}`);
    await expect(page.locator('.blind-spot')).toContainText('Big squares keep catching you');
    await expect(button(page, 'Practice big squares')).toHaveAttribute(
      'href',
      '#/progress/practice?shape=big_square',
    );
    await expect(page.getByRole('heading', { name: 'Played 6 days in a row' })).toBeVisible();
    await expect(page.getByRole('img', { name: /on 24 of the last 28 days/ })).toBeVisible();
    const judged = games
      .map((game) => game.appraisal)
      .filter((it) => it.choices > 0)
      .slice(-10);
    const choices = judged.reduce((sum, it) => sum + it.choices, 0);
    const slips = judged.flatMap((it) => it.slips).length;
    const accuracy = Math.round((100 * (choices - slips)) / choices);
    await expect(button(page, /^Accuracy/)).toContainText(`${accuracy}%`);
    await look(page, 'progress');
  });

  await test.step('a shape leads to its boards, and each to its move in the review', async () => {
    const [blocked, faced] =
      (await button(page, /^Big squares \d/).innerText()).match(/\d+/g) ?? [];
    await press(page, /^Big squares \d/);
    await expect(page.getByText(`You blocked ${blocked} of ${faced}`)).toBeVisible();
    await expect(page.locator('.threat-boards li')).toHaveCount(Math.min(12, Number(faced)));
    const missed = button(page, /^Missed/).last();
    const squares = (await missed.locator('.danger').getAttribute('data-squares')) ?? '';
    const pieces = await missed.locator('[data-piece]').count();
    const move = /Move \d+/.exec((await missed.textContent()) ?? '')?.[0].toLowerCase() ?? '?';
    await look(page, 'progress-shape');
    await missed.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate('scrollY');
    await missed.click();
    await expect(page.locator('.review-title h2')).toContainText(move, { ignoreCase: true });
    await expect(page.locator('.playing [data-piece]')).toHaveCount(pieces);
    await expect(page.locator(`.playing .danger[data-squares="${squares}"]`)).toBeAttached();
    await page.goBack();
    await expect(missed).toBeFocused();
    expect(await page.evaluate('scrollY')).toBe(scrolled);
    await press(page, 'Back');
  });

  await test.step('the rating leads to its games, by pages or along the graph', async () => {
    await press(page, /^Rating/);
    const [before, last] = games.slice(-2).map((game) => game.rating.value);
    await expect(entries(page).first()).toHaveText(
      `Won against Mild Mar 30 ${last} ${last > before ? '+' : '±'}${last - before}`,
    );
    await expect(entries(page)).toHaveCount(12);
    await look(page, 'progress-rating');
    await press(page, 'Older');
    await expect(page.getByText(`13–24 of ${games.length}`)).toBeVisible();
    await page.getByRole('slider').press('ArrowLeft');
    const picked = games.at(-14);
    await expect(page.getByRole('slider')).toHaveAttribute(
      'aria-valuetext',
      `${picked.rating.value} on Mar 25`,
    );
    await entries(page).first().click();
    await expect(page).toHaveURL(`./#/review?${picked.query}`);
    await press(page, 'Leave the review');
    await expect(page.getByText(`14–25 of ${games.length}`)).toBeVisible();
    await page.goBack();
  });

  await test.step('accuracy leads to the slips', async () => {
    await press(page, /^Accuracy/);
    await page.getByRole('slider').fill('11');
    await look(page, 'progress-accuracy');
    await page.locator('.slips a').first().click();
    await expect(page.locator('.review-title h2')).toHaveText(/^(A mistake|It turned) at move/);
    await page.goBack();
    await press(page, 'Back');
  });

  await test.step('a day leads to what was played on it', async () => {
    await press(page, /^Played 6 days in a row/);
    await expect(entries(page)).toHaveCount(1);
    await expect(button(page, /March 24/)).toBeHidden();
    await button(page, 'Tuesday, March 2. 3 games.').press('Enter');
    await expect(entries(page)).toHaveText([/Mild/, /Medium/, /Hot/]);
    await expect(entries(page).first()).toHaveAttribute('href', `#/review?${month[3].query}`);
    await look(page, 'progress-calendar');
    await press(page, /March 18/);
    await expect(entries(page)).toHaveText(['Practiced your mistakes 4 of 6 right']);
    await press(page, 'Back');
  });

  await test.step('the puzzle rating leads to its puzzles', async () => {
    await press(page, /^Puzzle rating \d+/);
    await expect(entries(page)).toHaveCount(7);
    await expect(entries(page).nth(3)).toHaveText(/^Missed at first try Medium · Mar 26 \d+ −\d+$/);
    await entries(page).nth(3).click();
    await expect(page).toHaveURL(/grade=medium&seed=4/);
    await expect(page.locator('.playing')).toBeVisible();
  });

  await test.step('once the blind spot has been practiced, the button moves on', async () => {
    await page.goto('./#/progress');
    await press(page, 'Practice big squares');
    const place = page.locator('.drill-place strong');
    const total = Number(/\d+$/.exec(await place.innerText())?.[0]);
    for (let number = 1; number <= total; number++) {
      await expect(place).toContainText(`${number} of`);
      await button(page, 'Skip').press('Enter');
    }
    await page.locator('a[href="#/progress"]').click();
    await expect(page.locator('footer .primary')).toHaveText(/^(Practice \d|Play Padrón)/);
  });
});

test('another month shows another blind spot, and opens again with no engine', async ({
  page,
  server,
}) => {
  const month = await playMonth(new Script(server.url), 'small_square', 2000, 600);
  await page.clock.install({ time: TODAY });
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/internal/engine', async (route) => {
    if (route.request().postData()?.startsWith('{"appraise"')) await held;
    await route.continue();
  });
  await openWithStorage(page, '#/progress', items({ history: { games: month } }));
  await expect(page.getByText(`Looking through ${month.length} games…`)).toBeVisible();
  release();
  await caughtUp(page);
  await expect(page.getByText('Looking through')).toBeHidden();

  await page.route('**/internal/engine', (route) => route.abort());
  await page.reload();
  await expect(page.locator('.blind-spot')).toContainText('Small squares keep catching you');
  await expect(page.locator('.blind-spot [data-piece]').first()).toBeVisible();
  expect(await climb(page)).toBeLessThan(0);
  await expect(button(page, /^Played 5 days in a row/)).toContainText(
    'A game or a puzzle today keeps it going.',
  );
});

test('with nothing played it invites a game, and each page says what would help', async ({
  page,
}) => {
  await page.goto('./#/progress');
  await expect(page.getByRole('heading', { name: 'How good will you get?' })).toBeVisible();
  await expect(button(page, /^Back up/)).toHaveAttribute('href', '#/backup');
  await look(page, 'progress-empty');
  for (const [link, words] of Object.entries({
    'rating?skip=99': 'No rating yet',
    'accuracy?skip=-1': 'Too few games to tell',
    puzzles: 'Solve a puzzle to get one',
    'calendar?day=2027-13-45': 'Nothing was played',
    'shape?shape=round': 'This link is damaged',
    'shape?shape=line': 'Nobody has threatened one lately',
  })) {
    await page.goto(`./#/progress/${link}`);
    await expect(page.getByRole('main')).toContainText(words);
  }
  await press(page, /^Play Padrón/);
  await expect(page.locator('.far .seat')).toContainText('Padrón');
});

test('games from before there was a history show up, but not the one under way', async ({
  page,
}) => {
  await page.clock.setFixedTime(`${PUZZLE_DAY}Z`);
  await openWithStorage(page, '#/progress', readJson(join(RELEASED, '0.1.0'), 'storage.json').ana);
  await expect(button(page, /^Rating/)).toContainText('A first guess');
  await expect(button(page, /^Accuracy/)).toContainText('Too few games to tell');
  await caughtUp(page);
  await look(page, 'progress-first');
  await press(page, /^Days that you played/);
  await expect(pageTitle(page)).toHaveText('Calendar');
  await expect(button(page, /^Daily puzzle solved/)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Medium');
  await press(page, /^Won against Mild/);
  await expect(page.locator('.strip span')).toHaveCount(8);
});
