// The history's upkeep, against the server's engine.

import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { OwnGame } from '../src/game/progress/history';
import {
  allStored,
  expectCaughtUp,
  expectRated,
  GOLD_WINS,
  items,
  NOON,
  ownGame,
  ratingsOf,
  saved,
  savedGames,
} from './support/history';
import { openServedModules } from './support/modules';
import { RELEASED, readJson } from './support/released';
import { alternate, expect, seatPair, test } from './support/room';
import { openWithStorage, pageTitle, SQUARE_WIN } from './support/table';

declare const client: typeof import('../src/game/progress/recording') &
  typeof import('../src/game/record/links');

const ENGINE = '**/internal/engine';

async function open(page: Page, entries: Record<string, object> = {}) {
  await page.goto('icon.svg');
  await page.evaluate((all) => Object.assign(localStorage, all) && null, items(entries));
  await openServedModules(page, 'client', ['game/progress/recording', 'game/record/links']);
}

function record(page: Page, id: string, side: 'x' | 'o', more: Partial<OwnGame> = {}) {
  return page.evaluate(
    ({ id, query, side, opponent, counts }) => {
      const played = client.gameIn(new URLSearchParams(query));
      if (played) client.recordGame({ id, played, side, opponent, counts });
    },
    { ...ownGame(id, side, 0), ...more },
  );
}

const catchUp = (page: Page) => page.evaluate(() => client.catchUp());

/** Keeps back the next request of a kind. It gives a promise of the function that lets it go. */
async function holdNext(page: Page, kind: string) {
  let arrive: ((release: () => void) => void) | null;
  const held = new Promise<() => void>((resolve) => {
    arrive = resolve;
  });
  await page.route(ENGINE, (route) => {
    if (!arrive || !route.request().postDataJSON()[kind]) return route.fallback();
    arrive(() => route.fallback());
    arrive = null;
    return undefined;
  });
  return { held };
}

test('ratings follow the games through changes, in their order whatever the clock says', async ({
  page,
}) => {
  await page.clock.setFixedTime(NOON);
  await open(page);
  await record(page, 'a', 'x');
  await page.clock.setFixedTime(Date.UTC(2099, 0));
  await record(page, 'b', 'o');
  await page.clock.setFixedTime(0);
  await record(page, 'c', 'x');
  await expectRated(page, ['a', 'b', 'c']);
  expect((await savedGames(page))[1]?.appraisal?.threats).toContainEqual({
    ply: 7,
    shape: 'big_square',
    blocked: false,
  });
  expect((await saved(page, 'standing')).tallies).toContainEqual(
    expect.objectContaining({ shape: 'big_square', blocked: 0, faced: 1 }),
  );

  const before = await allStored(page);
  await record(page, 'b', 'o', { query: `x=Scharf&${GOLD_WINS}` });
  expect(await allStored(page)).toEqual(before);

  await record(page, 'a', 'o');
  await expectRated(page, ['a', 'b', 'c']);
  expect((await savedGames(page))[0]?.time).toBe(NOON);
  await page.evaluate(() => client.forgetGame('b'));
  await expectRated(page, ['a', 'c']);
  await page.evaluate(() => ['a', 'c'].map(client.forgetGame));
  await expectRated(page, []);
});

test('a game is rated only if it counts, is whole, and has ended or is lost', async ({ page }) => {
  await open(page);
  const left = 'rules=tostadas&moves=c3.c2.b2.c4.d4.d3.b4.a5';
  await record(page, 'helped', 'x', { counts: false });
  await record(page, 'person', 'x', { opponent: null });
  await record(page, 'damaged', 'x', { query: 'rules=tostadas&moves=c3.c3&end=1-0.goal' });
  await record(page, 'left ahead', 'x', { query: left });
  await record(page, 'left lost', 'o', { query: left });
  await record(page, 'won', 'x');
  await expectCaughtUp(page);

  const games = await savedGames(page);
  expect(games.filter(({ appraisal }) => !appraisal)).toMatchObject([{ isDamaged: true }]);
  const rated = games.filter(({ rating }) => rating);
  expect(rated.map(({ id }) => id)).toEqual(['left lost', 'won']);
  expect(rated.map(({ rating }) => rating)).toEqual(await ratingsOf(page, rated));

  await open(page);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(...Object.keys(request.postDataJSON() ?? {})));
  await catchUp(page);
  expect(asked).not.toContain('appraise');
});

test('a game that is replaced or forgotten while it is appraised leaves nothing', async ({
  page,
}) => {
  await open(page);
  for (const change of [
    () => page.evaluate(() => client.forgetGame('a')),
    () => record(page, 'a', 'o', { query: 'rules=tostadas&moves=c3&end=1-0.resignation' }),
  ]) {
    const { held } = await holdNext(page, 'appraise');
    await record(page, 'a', 'o');
    const release = await held;
    await change();
    release();
    await catchUp(page);
    expect((await saved(page, 'drills')).drills ?? []).toEqual([]);
    expect((await savedGames(page)).flatMap(({ appraisal }) => appraisal?.slips ?? [])).toEqual([]);
    await open(page);
  }
  await expectRated(page, ['a']);
});

test('a rating does not wait for appraisals, which are asked for one at a time', async ({
  page,
}) => {
  const games = [ownGame('a', 'x', NOON), ownGame('b', 'o', NOON + 1)];
  await open(page, { history: { games } });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(...Object.keys(request.postDataJSON() ?? {})));
  const { held } = await holdNext(page, 'appraise');
  const caughtUp = catchUp(page);
  const release = await held;
  await record(page, 'c', 'x');
  await page.evaluate(() => client.catchUpRating());
  const ratings = await ratingsOf(page, await savedGames(page));
  expect((await saved(page, 'standing')).rating).toEqual(ratings[2]);
  expect(asked.filter((kind) => kind === 'appraise')).toHaveLength(1);
  release();
  await caughtUp;
  await expectRated(page, ['a', 'b', 'c']);
});

test('two tabs lose nothing of each other’s, and an answer counts once', async ({ page }) => {
  const other = await page.context().newPage();
  await open(page);
  await open(other);
  const rating = await holdNext(page, 'rate');
  await record(page, 'a', 'o');
  const releaseRating = await rating.held;
  await expect.poll(() => savedGames(other)).toHaveLength(1);
  await record(other, 'b', 'x');
  await catchUp(other);
  await expectRated(page, ['a', 'b']);
  releaseRating();
  await catchUp(page);
  await expectRated(page, ['a', 'b']);

  const [{ key }] = (await saved(page, 'drills')).drills;
  const scheduling = await holdNext(page, 'schedule');
  const answered = page.evaluate((key) => client.answerDrill(key, true), key);
  const releaseAnswer = await scheduling.held;
  await expect.poll(async () => (await saved(other, 'drills')).answers).toHaveLength(1);
  await catchUp(other);
  await expect.poll(async () => (await saved(page, 'drills')).answers).toEqual([]);
  releaseAnswer();
  await answered;
  expect((await saved(page, 'drills')).drills[0]).toMatchObject({ key, step: 1, shown: 1 });
  expect((await saved(page, 'practice')).days).toMatchObject([{ answered: 1, solved: 1 }]);
});

test('what was recorded with the server down is taken up at the next visit', async ({ page }) => {
  await open(page);
  await record(page, 'a', 'o');
  await expectCaughtUp(page);
  const [drill] = (await saved(page, 'drills')).drills;
  // One that the engine refuses must not block the rest.
  await open(page, { drills: { drills: [{ ...drill, key: 'bad', position: '?' }, drill] } });

  await page.route(ENGINE, (route) => route.abort());
  await record(page, 'b', 'x');
  await page.evaluate((key) => {
    client.answerDrill(key, false);
    client.recordPuzzle({ id: 'p', grade: 'easy', solved: true });
    client.recordPuzzle({ id: 'p', grade: 'easy', solved: false });
  }, drill.key);
  await page.goto('icon.svg');
  expect(await saved(page, 'standing')).toMatchObject({ isBehind: true, puzzleRating: null });

  await page.unroute(ENGINE);
  await page.goto('./');
  await expectRated(page, ['a', 'b']);
  const { results } = await saved(page, 'puzzle-results');
  expect(results).toMatchObject([{ id: 'p', solved: true }]);
  expect((await saved(page, 'standing')).puzzleRating).toEqual(results[0].rating);
  const { drills, answers } = await saved(page, 'drills');
  expect(answers).toEqual([]);
  expect(drills[0]).toMatchObject({ key: drill.key, step: 0, shown: 1 });
});

test('a long history takes few writes, and drops its oldest games but not their rating', async ({
  page,
}) => {
  const games = Array.from({ length: 2000 }, (_, at) => ({
    ...ownGame(`${at}`, at % 3 ? 'x' : 'o', NOON - (2000 - at) * 3_600_000, 'hot'),
    // Half of them are the very same game, and one appraisal of that does for all.
    query: at < 1000 ? `x=${at}&${GOLD_WINS}` : GOLD_WINS,
  }));
  await page.clock.setFixedTime(NOON);
  await open(page, { history: { games } });
  const writes = await page.evaluateHandle(() => {
    const [keys, { setItem }] = [[] as string[], Storage.prototype];
    Storage.prototype.setItem = (key, text) =>
      keys.push(key) && setItem.call(localStorage, key, text);
    return keys;
  });
  await catchUp(page);
  expect((await writes.jsonValue()).filter((key) => key === 'tostadas:history')).toHaveLength(12);

  await record(page, 'new', 'x');
  await expectCaughtUp(page);
  const ratings = await ratingsOf(page, [...games, ownGame('new', 'x', NOON)]);
  expect((await savedGames(page)).map(({ rating }) => rating)).toEqual(ratings.slice(1));
  // All that are left are rated again, from what the dropped one led to.
  await record(page, '1', 'x', { opponent: { kind: 'bot', level: 'wasabi' } });
  await record(page, '1', 'x', { opponent: { kind: 'bot', level: 'hot' } });
  await expectCaughtUp(page);
  expect((await savedGames(page)).map(({ rating }) => rating)).toEqual(ratings.slice(1));

  const wordy = games
    .slice(0, 200)
    .map((it) => ({ ...it, query: `x=${'A'.repeat(9000)}&${it.query}` }));
  await open(page, { history: { games: wordy } });
  await catchUp(page);
  const { length } = (await allStored(page))['tostadas:history'] ?? '';
  expect(length).toBeGreaterThan(1_480_000);
  expect(length).toBeLessThan(1_501_000);
  expect((await saved(page, 'standing')).rating).toEqual(ratings[199]);
});

test('leaving a game that another device has finished keeps its result', async ({ page }) => {
  await open(page);
  await record(page, 'bot-7', 'x');
  await record(page, 'bot-7', 'x', { query: 'rules=tostadas&moves=a1.c3.e5.b2' });
  await expectRated(page, ['bot-7']);
});

test('games of the first release count once, if the names say whose they were', async ({
  page,
}) => {
  const storage = readJson(join(RELEASED, '0.1.0'), 'storage.json').ana;
  const released = JSON.parse(storage['tostadas:earlier']).games;
  const later = [
    `x=%E5%BE%AE%E8%BE%A3&${GOLD_WINS}`,
    'o=Scharf&rules=tostadas&moves=c3.c2.b2',
    'o=Doux&rules=tostadas&start=...../...../..x../...../.....+o&moves=a1&end=0-1.resignation',
    `x=Hot&o=Wasabi&${GOLD_WINS}`,
    `x=Ana&o=Ana&${GOLD_WINS}`,
  ];
  // By a clock that was set back.
  const games = [...later.map((query) => ({ query, time: 1000 })).reverse(), ...released];
  const told = { query: `o=Piquant&${GOLD_WINS}`, time: NOON, isTold: true };
  const loads: string[] = [];
  page.on('request', (request) => request.url().includes('catch-up') && loads.push(request.url()));
  await openWithStorage(page, '', {
    ...storage,
    ...items({ earlier: { games: [told, ...games] } }),
  });
  await expect.poll(() => saved(page, 'standing')).toMatchObject({ hasEarlier: true });
  await expectCaughtUp(page);

  const taken = await savedGames(page);
  const bot = (level: string) => ({ kind: 'bot', level });
  expect(taken.map((it) => [it.side, it.opponent, !!it.rating, !!it.appraisal])).toEqual([
    ['x', bot('mild'), true, true],
    ['x', null, false, true],
    ['o', bot('mild'), true, true],
    ['x', bot('hot'), false, true],
    ['x', bot('mild'), false, true],
  ]);

  expect(loads.splice(0)).not.toEqual([]);
  await page.reload();
  await expect(pageTitle(page)).toBeVisible();
  expect(await savedGames(page)).toEqual(taken);
  expect(loads).toEqual([]);
});

test('a guest’s own games in a room are kept unrated, and appraised after the party', async ({
  phone,
}) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, SQUARE_WIN);
  const kept = { query: `x=Ana&o=Ben&${GOLD_WINS}`, opponent: null, counts: false };
  await expect.poll(() => savedGames(ana)).toMatchObject([{ ...kept, side: 'x' }]);
  await ben.reload();
  await expect(ben.locator('.table')).toBeVisible();
  expect((await savedGames(ben)).map(({ appraisal }) => appraisal)).toEqual([undefined]);

  await ben.goto('./#/');
  await expectCaughtUp(ben);
  expect(await savedGames(ben)).toMatchObject([{ ...kept, side: 'o', appraisal: { lost: true } }]);
  expect((await saved(ben, 'standing')).rating).toBeNull();
});

test('the browser is asked to keep the storage once there is something to keep', async ({
  page,
}) => {
  await page.clock.setFixedTime(NOON);
  await open(page);
  const asked = await page.evaluateHandle(() => {
    const times: number[] = [];
    navigator.storage.persist = async () => times.push(Date.now()) < 0;
    return times;
  });
  for (const id of ['a', 'b']) await record(page, id, 'x');
  expect(await asked.jsonValue()).toEqual([]);
  for (const id of ['c', 'd']) await record(page, id, 'x');
  const later = NOON + 14 * 864e5;
  await page.clock.setFixedTime(later);
  await record(page, 'e', 'x');
  expect(await asked.jsonValue()).toEqual([NOON, later]);
});
