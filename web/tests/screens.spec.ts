import { open, send, withShareSheet } from './support/by-link';
import { PLAY } from './support/home';
import { expectFitsInEveryLanguage, expectPresentable } from './support/looks';
import {
  ALL_DOWN,
  attempt,
  button,
  expectPly,
  hint,
  openSeries,
  openWithStorage,
  press,
  SQUARE_WIN,
  square,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

const NAMES = { names: { gold: 'Ana', blue: 'Ben' }, score: { gold: 1, blue: 1, draws: 1 } };
const LONG_NAMES = { ...NAMES, names: { gold: 'W'.repeat(24), blue: '李小龙 محمد 🌮🌮🌮 Ñandú' } };

test('home', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, PLAY)).toBeVisible();
  await expectPresentable(page, 'home');
  // Its largest words grow with the height of the screen.
  await page.setViewportSize({ width: 360, height: 844 });
  await expectFitsInEveryLanguage(page, 'home-tall', false);
});

test('the rules', async ({ page }) => {
  await page.goto('./#/rules');
  await expect(page.getByText('A line that wraps')).toBeVisible();
  await expectPresentable(page, 'rules');
});

test('a game, from the first drop to a refused jump', async ({ page }) => {
  await openSeries(page, '', { rules: 'tostadas,no-center' });
  await expectPly(page, 0);
  await expectPresentable(page, 'start');
  await openSeries(page, ALL_DOWN, NAMES);
  await expectPly(page, 8);
  await square(page, 'c3').tap();
  await expectPresentable(page, 'sliding');
  await attempt(page, 'c1');
  await expect(hint(page)).toContainText('No jumping');
  await expectPresentable(page, 'refused');
});

test('a near miss, with the longest names', async ({ page }) => {
  await openSeries(page, 'c2 a1 b3 a2 d3 e5 c4', LONG_NAMES);
  await expectPly(page, 7);
  await expectPresentable(page, 'near-miss');
});

for (const [name, saved] of Object.entries({ won: NAMES, 'won-long-names': LONG_NAMES })) {
  test(`a game that is ${name}`, async ({ page }) => {
    await openSeries(page, SQUARE_WIN, saved);
    await expect(verdict(page)).toBeVisible();
    await expectPresentable(page, name);
  });
}

test('face to face', async ({ page }) => {
  await openSeries(page, ALL_DOWN, NAMES);
  await press(page, 'More');
  await page.getByLabel('Sit face to face').check();
  await press(page, 'Close');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectPresentable(page, 'facing');
  await attempt(page, 'c3-d2');
  await expect(verdict(page)).toBeVisible();
  await expectPresentable(page, 'facing-won');
});

test('face to face on a small phone, each player has their words and the score', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openSeries(page, 'c2 a1 b3 a2 d3 e5 c4', NAMES);
  await press(page, 'More');
  await page.getByLabel('Sit face to face').check();
  await press(page, 'Close');
  await expect(page.locator('.far .status p')).toContainText('Tilted squares');
  await expect(page.locator('.far .status p')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.far .status h2')).toBeInViewport({ ratio: 1 });
  await openSeries(page, SQUARE_WIN, NAMES);
  for (const half of ['.far', '.near']) {
    await expect(page.locator(`${half} .score`)).toContainText('Ana 2 – Ben 1');
    await expect(page.locator(`${half} .score`)).toBeInViewport({ ratio: 1 });
  }
});

test('a sheet shows an arrow for as long as there is more below', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await openSeries(page);
  await press(page, 'More', 'House rules');
  const content = page.locator('.sheet-content');
  const arrow = () => content.evaluate((it) => getComputedStyle(it, '::after').backgroundImage);
  await expect.poll(arrow).toContain('conic-gradient');
  await content.evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await expect.poll(arrow).toBe('none');
});

const SHEETS: [string, string[], boolean?][] = [
  ['rules', ['Rules']],
  ['more', ['More'], true],
  ['house-rules', ['More', 'House rules'], true],
  ['names', ['More', 'Names and score']],
  ['moves', ['More', 'Moves']],
  ['draw', ['More', 'Agree a draw']],
  ['share', ['More', 'Share']],
  ['earlier', ['More', 'New game', 'New game', 'More', 'Earlier games']],
];

for (const [name, buttons, mayScroll] of SHEETS) {
  test(`the ${name} sheet`, async ({ page }) => {
    await openSeries(page, ALL_DOWN, NAMES);
    await press(page, ...buttons);
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectPresentable(page, `sheet-${name}`, { mayScroll });
  });
}

test('a replay', async ({ page }) => {
  await page.goto(`./#/replay?x=Ana&o=Ben&moves=${SQUARE_WIN.replaceAll(' ', '.')}`);
  await press(page, 'Last move');
  await expectPly(page, 9);
  await expectPresentable(page, 'replay-end');
  await press(page, 'Previous move');
  await expectPly(page, 8);
  await expectPresentable(page, 'replay');
});

test('a game by link, from its start to a link that has changed', async ({ page }) => {
  await withShareSheet(page);
  await page.goto('./#/turn');
  await page.getByLabel('Your name').fill('Ana');
  await expectPresentable(page, 'turn-start');
  const game = './#/turn?id=k3x9ab&o=Ben&moves=';
  await open(page, `${game}c3.c2`, 2);
  await expectPresentable(page, 'turn-move');
  await attempt(page, 'b2');
  await expectPly(page, 3);
  await expectPresentable(page, 'turn-send');
  await send(page);
  await expectPresentable(page, 'turn-waiting');
  await open(page, `${game}c3.d2.b2.c4`);
  await expect(button(page, 'Keep my version')).toBeVisible();
  await expectPresentable(page, 'turn-changed', { mayScroll: true });
  await open(page, `./#/turn?x=Ana&o=Ben&score=1-1-1&moves=${ALL_DOWN.replaceAll(' ', '.')}`, 8);
  await attempt(page, 'c3-d2');
  await press(page, 'Send the result', 'Copy the link');
  await expect(page.getByText('Link copied')).toBeVisible();
  await expectPresentable(page, 'turn-won');
});

test('a damaged link, and damaged storage', async ({ page }) => {
  await page.goto('./#/replay?moves=c3.c2.c3');
  await expect(page.getByText('The move “c3” can’t be played.')).toBeVisible();
  await expectPresentable(page, 'damaged-link');
  await openWithStorage(page, '#/play', { 'tostadas:series': '{"vers' });
  await expectPly(page, 0);
  await expectPresentable(page, 'damaged-storage');
});
