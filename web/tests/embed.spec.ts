import type { Frame, Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { refuseStorage } from '../bundling/embed';
import { type Blog, iframe, ONE_TO_GO, openPost, trapStorage, withBlog } from './support/blog';
import { PAUSE_MS } from './support/bot';
import { expectPresentable } from './support/looks';
import {
  attempt,
  button,
  centerOf,
  expectPieces,
  expectPly,
  fingers,
  headline,
  openSeries,
  pageTitle,
  press,
  SQUARE_WIN,
  verdict,
} from './support/table';
import { test as base, expect } from './support/test';

const test = base.extend<{ blog: Blog }>(withBlog);
const WON = `x=Ana&o=Ben&moves=${SQUARE_WIN.replaceAll(' ', '.')}`;
const ply = (frame: Frame, count: number) =>
  expect(frame.locator('.table')).toHaveAttribute('data-ply', `${count}`);
const said = (frame: Frame | Page) => frame.getByRole('status');

test.beforeEach(({ page }) => page.addInitScript('Math.random = () => 0.25'));

test('a reader beats a bot in a post and plays again, and nothing stored is touched', {
  tag: '@quick',
}, async ({ page, blog, server }) => {
  const touched = await trapStorage(page);
  const frame = await openPost(
    page,
    blog,
    iframe(`${server.url}embed.html#bot=hot&amp;${ONE_TO_GO}`),
  );
  const entries = await page.evaluate('history.length');
  await ply(frame, 6);
  await frame.locator('[data-square=a1]').tap();
  await expect(said(frame)).toHaveText('That square is taken. Pick an empty one.');
  await frame.locator('[data-square=d2]').tap();
  await expect(frame.locator('.verdict')).toHaveText('You win!A 3×3 square, in 4 moves.');
  await expect(frame.locator('.drawings .good')).toHaveCount(1);
  await expect(said(frame)).toContainText('You dropped on d2. You win!');

  await frame.getByRole('button', { name: 'Play again' }).tap();
  await ply(frame, 6);
  await frame.locator('[data-square=c5]').tap();
  await ply(frame, 8);
  await frame.getByRole('button', { name: 'Take back' }).tap();
  await ply(frame, 6);
  expect(await touched(frame)).toEqual([]);
  expect(await page.evaluate('history.length')).toBe(entries);

  const opened = page.waitForEvent('popup');
  await frame.getByRole('link', { name: 'Open in Tostadas' }).tap();
  await expectPieces(await opened, 'gold', 'b2 b4 d4');
  await expect((await opened).locator('.far .seat .name')).toHaveText('Hot');
});

test('the build refuses code for the embed that reaches storage', async () => {
  const input = 'src/words/picked.ts';
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  const [chunk] = (built as Rolldown.RolldownOutput).output;
  expect(() => refuseStorage(chunk)).toThrow(/may not use localStorage, .*storage\/stored\.ts/);
});

test('boards wait until they are in sight, and leave focus and scrolling to the post', async ({
  page,
  blog,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.postData() ?? ''));
  const boards = [WON, 'bot=wasabi&side=o'].map((it) => iframe(`${server.url}embed.html#${it}`));
  await openPost(page, blog, `<input autofocus><p style="height:200vh"></p>${boards.join('')}`);
  const [replay, game] = page.mainFrame().childFrames();
  await ply(replay, 0);
  await ply(game, 0);
  await page.clock.runFor(5 * PAUSE_MS);
  await ply(replay, 0);
  expect(asked.join()).not.toContain('bot_move');
  expect(await page.evaluate('scrollY')).toBe(0);

  await page.evaluate('scrollTo(0, 2 * innerHeight + 300)');
  await ply(game, 1);
  await page.evaluate('scrollTo(0, 2 * innerHeight)');
  await expect(replay.locator('.verdict')).toContainText('Ana wins!');
  await expect(said(replay)).toBeEmpty();
  await replay.evaluate('location.replace("#bot=nobody")');
  await expect(replay.locator('.trouble')).toBeVisible();
  await expect(page.locator('input')).toBeFocused();
});

test('a wheel or a finger on the board scrolls the post', async ({ page, blog, server }) => {
  const frame = await openPost(page, blog, iframe(`${server.url}embed.html#bot=mild`));
  await ply(frame, 0);
  const { x, y } = await centerOf(frame.locator('[data-square=c2]'));
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate('scrollY')).toBe(50);
  const touch = await fingers(page);
  await touch('touchStart', { x, y: y - 50 });
  for (const up of [80, 120, 160]) await touch('touchMove', { x, y: y - up });
  await touch('touchEnd');
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(50);
  await ply(frame, 0);
});

test('a keyboard plays a game, and steps through a replay', async ({ page }) => {
  await page.goto(`embed.html#bot=mild&${ONE_TO_GO}`);
  await expectPly(page, 6);
  await attempt(page, 'd2', 'keyboard');
  await expect(verdict(page)).toContainText('You win!');

  await page.clock.install();
  await page.goto(`embed.html#${WON}`);
  await expect(verdict(page)).toContainText('Ana wins!');
  await button(page, 'Previous move').press('ArrowLeft');
  await expect(said(page)).toContainText('Ben dropped on a5.');
  await button(page, 'Play the replay').press('Enter');
  await expectPly(page, 9);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press('Enter');
  await expectPly(page, 0);
  await button(page, 'Pause').press('Enter');
  await page.clock.runFor(PAUSE_MS);
  await expectPly(page, 0);
});

test('links as people write them just work', async ({ page }) => {
  for (const [fragment, gold, blue, words] of [
    ['', '', '', 'Your turn'],
    ['#bot=mild&moves=c3&side=o', '', 'c3', 'Your turn'],
    ['#bot=Padrón&starter=gold&moves=b2', 'b2', '', 'Your turn'],
    ['#bot=HOT&amp;moves=c3.d4', 'c3', 'd4', 'Your turn'],
    ['#moves=c3.d4.a1&#038;at=1', 'c3', '', 'Move 1 of 2'],
    ['#moves%3Db3.d4%26at%3D1', 'b3', '', 'Move 1 of 1'],
    ['#/replay?moves=a2.d4&at=0', '', '', 'Before the first move'],
  ]) {
    await page.goto(`embed.html${fragment}`);
    await expect(headline(page)).toHaveText(words);
    await expectPieces(page, 'gold', gold);
    await expectPieces(page, 'blue', blue);
  }
  await page.goto(`embed.html#bot=mild&side=x&${WON}`);
  await press(page, 'Play again');
  await expectPly(page, 0);
});

test('a damaged link says what is wrong with it', async ({ page }) => {
  for (const [fragment, words] of [
    ['bot=<b>spicy', /“bot=<b>spicy” .* Use mild, medium, hot, habanero, wasabi, or padron/],
    ['bot=hot&side=left', 'Use x or o.'],
    ['moves=c3&at=2', 'Use 0–1.'],
    ['moves=c3.c3', 'The move “c3” can’t be played.'],
    ['bot=hot&rules=chess', 'Its house rules aren’t'],
    ['moves=c3&end=2-0', 'Part of it is missing'],
    ['x=Ana', 'no moves to replay and no bot'],
  ] as const) {
    await page.goto(`embed.html#${fragment}`);
    await expect(page.locator('.trouble p')).toContainText(words);
    await expect(pageTitle(page)).toHaveText('This link is damaged');
  }
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });
  test('the board is in German, whatever was picked in the app', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('combobox').selectOption('fr');
    await page.goto('embed.html#bot=hot');
    await expect(button(page, 'In Tostadas öffnen')).toBeVisible();
  });
});

const FRAMES = [
  [320, 640],
  [280, 360],
  [400, 640],
  [400, 400],
  [500, 400],
  [560, 315],
  [480, 270],
  [800, 640],
].map(([width, height]) => ({ width, height }));

for (const [name, fragment] of [
  ['game', 'bot=habanero&rules=classic,no-center&moves=b2.c3'],
  ['won', `bot=habanero&side=o&${WON}`],
  ['replay', `${WON}&at=5`],
  ['damaged', 'bot=spicy'],
]) {
  test(`the embedded ${name} fits frames of every shape`, async ({ page }) => {
    await page.goto(`embed.html#${fragment}`);
    await expect(pageTitle(page)).toBeVisible();
    await expectPresentable(page, `embed-${name}`, { sizes: FRAMES });
  });
}

test('the app refuses a frame, and a sandbox is told what it lacks', async ({
  page,
  blog,
  server,
  faults,
}) => {
  const refused = page.waitForEvent('console', (it) => it.text().includes('frame-ancestors'));
  const app = await openPost(page, blog, iframe(`${server.url}#/play`));
  await refused;
  await expect(app.locator('#app')).toHaveCount(0);
  faults.length = 0;

  const src = `${server.url}embed.html#bot=hot`;
  const closed = await openPost(page, blog, iframe(src, 'sandbox="allow-scripts"'));
  await expect(closed.getByText('both allow-scripts and allow-same-origin')).toBeVisible();
  await ply(
    await openPost(page, blog, iframe(src, 'sandbox="allow-scripts allow-same-origin"')),
    0,
  );
});

test.describe('Copy embed code', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = async (page: Page) => {
    await expect(button(page, 'Copied!')).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };

  test('gives a replay in one tap, in which names stay text', async ({ page, blog }) => {
    const name = '"><img>&amp;';
    await openSeries(page, SQUARE_WIN, { names: { gold: name, blue: 'Ben' } });
    await press(page, 'Share', 'Copy embed code');
    const code = await copied(page);
    await expect(page.getByRole('note')).toContainText('copy the code from a public Tostadas');
    await expect(page.getByRole('radio')).toHaveCount(2);

    const frame = await openPost(page, blog, code);
    await expect(page.locator('iframe')).toHaveAttribute('title', `${name} against Ben · Tostadas`);
    await expect(frame.locator('.verdict h2')).toHaveText(`${name} wins!`);
    await expect(page.locator('img').or(page.locator('body > :not(iframe, p)'))).toHaveCount(0);
  });

  test('offers the bot that played the game', async ({ page }) => {
    await page.goto('./#/analysis?moves=c3.b2&o=Hot');
    await press(page, 'More', 'Share', 'Copy embed code');
    await page.getByRole('radio', { name: 'a new game' }).check();
    await expect(page.getByRole('textbox')).toHaveValue(/bot=hot"/);
  });

  test('offers to play on from the position shown, or from the empty board', async ({
    page,
    blog,
  }) => {
    await page.goto('./#/analysis?rules=classic&moves=c3.b2.d4&at=1');
    await press(page, 'More', 'Share', 'Copy embed code');
    await page.getByRole('radio', { name: 'a new game' }).check();
    await page.getByRole('combobox').selectOption('Wasabi');
    await expect(page.getByRole('textbox')).toHaveValue(/embed.html#rules=classic&amp;bot=wasabi"/);
    await page.getByRole('radio', { name: 'play on' }).check();
    await expectPresentable(page, 'embed-code', { mayScroll: true });
    await press(page, 'Copy embed code');

    const frame = await openPost(page, blog, await copied(page));
    await ply(frame, 1);
    await expect(frame.locator('.far .seat .name')).toHaveText('Wasabi');
    await expect(frame.locator('.near .seat.active')).toHaveAttribute('data-look', 'blue');
  });
});
