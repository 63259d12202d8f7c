import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { NO_SCORES } from './support/bot';
import {
  allStored,
  expectCaughtUp,
  expectRated,
  fillStorage,
  GOLD_WINS,
  items,
  NOON,
  ownGame,
  saved,
  savedGames,
} from './support/history';
import { expectPresentable } from './support/looks';
import { openModules } from './support/modules';
import { latest, openParty, winOnPaper } from './support/one-phone';
import { RELEASED, readJson } from './support/released';
import { expect, test } from './support/room';
import { button, expectPly, openWithStorage, pageTitle, press } from './support/table';

declare const client: typeof import('../src/app/backup/entries');

const ANA: Record<string, string> = readJson(join(RELEASED, '0.1.0'), 'storage.json').ana;
const BEHIND = { standing: { isBehind: true } };
const FEAT = { kind: 'champion', count: 1, rival: '', team: '' };
const CARD = { name: 'Zoë', character: 3, feat: FEAT, picture: null, time: NOON, guests: 4 };
const CARDS = { cards: [{ code: 'BFCXT', party: 1, guest: 1, card: CARD }] };

const report = (page: Page) => page.locator('.backup-report');

async function exported(page: Page): Promise<string> {
  const downloaded = page.waitForEvent('download');
  await press(page, 'Save a backup');
  const file = await downloaded;
  expect(file.suggestedFilename()).toMatch(/^tostadas-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await file.path(), 'utf8');
}

/** Chooses a file, and gives the lines of what the page says to it. */
async function imported(page: Page, content: string | Buffer): Promise<string[]> {
  const chosen = page.waitForEvent('filechooser');
  await press(page, 'Add from a backup');
  const buffer = Buffer.from(content);
  await (await chosen).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(page.locator('input[type=file]')).toHaveValue('');
  await expect(button(page, 'Add from a backup')).toBeEnabled();
  return report(page).locator('h2, p').allInnerTexts();
}

/** The text of a backup of these entries, which are of version 1 unless they say otherwise. */
function backupOf(entries: Record<string, object>, version = 1): string {
  const all = Object.entries(entries).map(([name, value]) => [name, { version: 1, ...value }]);
  return JSON.stringify({ format: 'tostadas-backup', version, entries: Object.fromEntries(all) });
}

async function expectNothingNew(page: Page, file: string) {
  const before = await allStored(page);
  expect((await imported(page, file))[0]).toBe('Nothing new');
  expect(await allStored(page)).toEqual(before);
}

test('every store is in a backup, or is named as left out', async ({ page }) => {
  const root = fileURLToPath(new URL('../src/', import.meta.url));
  const sources = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith(join('base', 'storage', 'stored')))
    .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));
  const declared = sources
    .flatMap(({ text }) => [...text.matchAll(/\bstored(?:<[^(]*>)?\((?:\{\s*name: '([\w-]+)')?/g)])
    .map(([call, name]) => name ?? call);
  await openModules(page, 'client', ['app/backup/entries']);
  const listed = await page.evaluate(() => [
    ...client.ENTRIES.map(({ store }) => store.format.name),
    ...client.LEFT_OUT,
  ]);
  expect(declared.sort()).toEqual(listed.sort());
  const direct = sources.filter(({ text }) => /\blocalStorage[.[]/.test(text));
  expect(direct.map(({ path }) => path)).toEqual([join('base', 'storage', 'together.ts')]);
});

test('a finished game stands before a copy that was left, whichever is imported', async ({
  page,
  phone,
}) => {
  const won = ownGame('bot-7', 'x', NOON);
  const left = { ...won, time: NOON + 1000, query: 'rules=tostadas&moves=a1.c3.e5.b2' };
  for (const [device, own, other] of [
    [page, won, left],
    [await phone(), left, won],
  ] as const) {
    await openWithStorage(device, '#/backup', items({ history: { games: [own] } }));
    await imported(device, backupOf({ history: { games: [other] } }));
    expect(await savedGames(device)).toMatchObject([won]);
  }
});

test('wins against a bot add up when both devices have played on', async ({ page }) => {
  const device = (id: string) => ({
    history: { games: [ownGame('bot-1', 'x', NOON), ownGame(id, 'x', NOON + 1)] },
    bot: { version: 2, seed: 9, scores: { ...NO_SCORES, mild: { wins: 2, draws: 0, losses: 0 } } },
  });
  await openWithStorage(page, '#/backup', items({ ...BEHIND, ...device('bot-2') }));
  await imported(page, backupOf(device('bot-3')));
  expect((await saved(page, 'bot')).scores.mild).toEqual({ wins: 3, draws: 0, losses: 0 });
  await expectCaughtUp(page);
  await expectNothingNew(page, backupOf(device('bot-3')));
});

test('a game that two devices have each put away is one earlier game', async ({ page }) => {
  const earlier = (time: number) => ({
    games: [{ id: 'bot-1', query: GOLD_WINS, time, isTold: true }],
  });
  await openWithStorage(page, '#/backup', items({ earlier: earlier(NOON) }));
  await expectNothingNew(page, backupOf({ earlier: earlier(NOON + 5) }));
});

test('a file’s ratings are worked out again', async ({ page }) => {
  const rating = { value: 2819, deviation: 50, volatility: 0.06, streak: 0, day: 0, peer: 0 };
  const game = { ...ownGame('lost', 'o', NOON), rating: { ...rating, settled: true } };
  await page.goto('./#/backup');
  await imported(page, backupOf({ history: { games: [game] } }));
  await expectRated(page, ['lost']);
});

test('an import drops none of a full list of drills', async ({ page }) => {
  const drill = (at: number) => ({
    key: `${at}`,
    rules: 'tostadas',
    position: 'x...x/...../..o../..o../x.... o',
    last: 'e5',
    task: { kind: 'defend' },
    grade: 'easy',
    step: 0,
    shown: 0,
    due: 0,
    seen: null,
  });
  const full = { drills: { drills: Array.from({ length: 160 }, (_, at) => drill(at)) } };
  await openWithStorage(page, '#/backup', items(full));
  await expectNothingNew(page, backupOf(full));
});

test('everything moves to a new phone, but for the keys to rooms', async ({ page, phone }) => {
  await openWithStorage(page, '', {
    ...ANA,
    ...items({ cards: CARDS, history: { games: [ownGame('lost', 'o', NOON)] } }),
  });
  await expect.poll(() => savedGames(page)).toHaveLength(3);
  await expectCaughtUp(page);
  await openParty(page, ['Ana', 'Ben', 'Chloé'], { paper: 1, phone: false });
  await winOnPaper(page, 'Ana');
  await page.goto('./#/backup');
  const file = await exported(page);
  await expect(report(page)).toContainText('Your backup is ready');
  const [{ token, hostKey }] = JSON.parse(ANA['tostadas:rooms'] ?? '').rooms;
  expect([token, hostKey].filter((secret) => file.includes(secret))).toEqual([]);
  await expectNothingNew(page, file);

  const next = await phone();
  await next.goto('./#/backup');
  const { drills } = await saved(page, 'drills');
  expect(await imported(next, file)).toEqual([
    'Added',
    '4 games',
    '1 day of puzzles',
    `${drills.length} positions to practice`,
    '1 party card',
    'The party on one phone',
    'Any scores and settings that this device lacked',
  ]);
  await expect(next.locator('dd')).toHaveText(['4', '1', `${drills.length}`, '1']);
  await expectCaughtUp(next);
  for (const name of ['history', 'standing', 'drills', 'cards', 'earlier']) {
    expect(await saved(next, name), name).toEqual(await saved(page, name));
  }
  expect(await saved(next, 'rooms')).toEqual({ version: 1, name: 'Ana', rooms: [] });
  expect(JSON.parse(await exported(next))).toEqual(JSON.parse(file));
  await expectNothingNew(next, file);
  await expectPresentable(next, 'backup', { mayScroll: true });

  await next.goto('./#/play');
  await expectPly(next, 3);
  await next.goto('./#/bot');
  await expectPly(next, 2);
  await next.goto('./#/party');
  await winOnPaper(next, 'Ana');
  await expect(latest(next)).toContainText('Ana beat Chloé');
  await next.goto('./#/backup');
  expect(await imported(next, file)).toEqual([
    'Nothing new',
    'The backup’s party was left out, as this device has its own.',
  ]);
});

test('two devices come to the same ratings, and keep their own games under way', async ({
  phone,
}) => {
  const shared = ownGame('shared', 'o', NOON);
  const score = (wins: number, losses: number) => ({ wins, draws: 0, losses });
  const device = async (games: object[], move: string, mild: object, step: number, day: string) => {
    const page = await phone();
    const entries = {
      ...BEHIND,
      history: { games },
      'puzzle-results': { results: [{ id: 'p', time: NOON + step, grade: 'easy', solved: !step }] },
      bot: { moves: [move, 'a1'], seed: step, scores: { ...NO_SCORES, mild } },
      series: { moves: [move] },
      settings: { sound: !step },
      tutorial: { step },
      puzzles: { days: [day] },
      practice: { days: [{ day: 9, answered: step + 1, solved: 1 }] },
    };
    await openWithStorage(page, '#/backup', items(entries));
    await expectCaughtUp(page);
    return page;
  };
  // The second phone's clock went back between its last two games.
  const late = { ...ownGame('b2', 'x', 5, 'wasabi'), order: NOON + 4 };
  const ofA = [ownGame('a1', 'x', NOON - 9), shared, ownGame('a2', 'o', NOON + 2)];
  const a = await device(ofA, 'c3', score(3, 0), 0, '2027-01-03');
  const ofB = [shared, ownGame('b1', 'x', NOON + 3, 'hot'), late];
  const b = await device(ofB, 'b2', score(1, 2), 5, '2027-01-04');

  const [fromA, fromB] = [await exported(a), await exported(b)];
  for (const [page, file, move] of [
    [a, fromB, 'c3'],
    [b, fromA, 'b2'],
  ] as const) {
    expect(await imported(page, file)).toEqual(
      expect.arrayContaining(['Added', '2 games', '1 day of puzzles']),
    );
    await expectRated(page, ['a1', 'shared', 'a2', 'b1', 'b2']);
    const bot = { moves: [move, 'a1'], scores: { mild: score(3, 2) } };
    expect(await saved(page, 'bot')).toMatchObject(bot);
    expect((await saved(page, 'series')).moves).toEqual([move]);
    expect((await saved(page, 'settings')).sound).toBe(page === a);
    expect((await saved(page, 'tutorial')).step).toBe(5);
    expect((await saved(page, 'practice')).days).toEqual([{ day: 9, answered: 6, solved: 1 }]);
    expect((await saved(page, 'puzzle-results')).results).toMatchObject([{ solved: true }]);
    for (const again of [fromA, fromB]) await expectNothingNew(page, again);
  }
  expect(await saved(a, 'standing')).toEqual(await saved(b, 'standing'));
});

test('a full history takes in no game that it has dropped, and loses none to a file', async ({
  page,
}) => {
  const games = Array.from({ length: 2001 }, (_, at) => ownGame(`${at}`, 'x', NOON + at));
  await openWithStorage(page, '#/backup', items({ ...BEHIND, history: { games } }));
  await expectCaughtUp(page);
  await expectNothingNew(page, backupOf({ history: { games: games.slice(0, 9) } }));

  const dropped = { order: NOON + 5000, rating: null };
  await imported(page, backupOf({ history: { games: [ownGame('z', 'o', NOON + 5001)], dropped } }));
  const ids = (await savedGames(page)).map(({ id }) => id);
  expect(ids).toEqual([...games.slice(2).map(({ id }) => id), 'z']);
});

test('entries of the first release are migrated, however the file is laid out', async ({
  page,
}) => {
  const entries = Object.entries(ANA).map(([key, text]) => [key.split(':')[1], JSON.parse(text)]);
  const laidOut = JSON.stringify(JSON.parse(backupOf(Object.fromEntries(entries))), null, '\t');
  await page.goto('./#/backup');
  expect(await imported(page, `\ufeff${laidOut.replaceAll('\n', '\r\n')}`)).toContain(
    '1 day of puzzles',
  );
  expect((await saved(page, 'bot')).scores).toMatchObject({
    mild: { wins: 1 },
    padron: { wins: 0 },
  });
  expect((await saved(page, 'series')).names.gold).toBe('Zoë & 明');
  expect((await saved(page, 'rooms')).rooms).toEqual([]);
});

test('a file that cannot be added whole is refused with the reason', async ({ page }) => {
  await openParty(page, ['Ana', 'Ben']);
  await page.goto('./#/backup');
  const party = await saved(page, 'party');
  const withState = (state: string) => ({ party: { ...party, saved: { ...party.saved, state } } });
  const game = ownGame('a', 'x', NOON);
  const good = { tutorial: { step: 3 }, history: { games: [game] } };
  const drill = {
    key: 'k',
    rules: 'tostadas',
    position: '?',
    last: 'c3',
    task: { kind: 'defend' },
  };
  const drills = [{ ...drill, grade: 'easy', step: 0, shown: 0, due: 0, seen: null }];
  const hostile = { ...CARD, feat: { ...FEAT, kind: 'constructor' } };
  const refusals: [string, (string | Buffer)[]][] = [
    ['not a Tostadas backup. Look', ['', 'null', '{"version":1}', Buffer.from([0xff, 0xd8, 0])]],
    ['over 10 MB', [backupOf(good).padEnd(10_000_001)]],
    [
      'damaged',
      [
        backupOf(good).slice(0, -20),
        '{"format":"tostadas-backup","version":1,"entries":[]}',
        backupOf({ ...good, history: { games: [{ ...game, time: 1e16 }] } }),
        backupOf({ ...good, drills: { drills } }),
        backupOf({ ...good, bot: { seed: 2 ** 40 } }),
        backupOf({ ...good, cards: { cards: [{ ...CARDS.cards[0], card: hostile }] } }),
        backupOf({ ...good, ...withState('{}') }),
        backupOf({ ...good, party: { ...party, history: [{}] } }),
      ],
    ],
    [
      'from a newer Tostadas',
      [
        backupOf(good, 2),
        backupOf({ ...good, puzzles: { version: 99 } }),
        backupOf({ ...good, trophies: {} }),
        backupOf({ ...good, ...withState('{"version":99}') }),
      ],
    ],
  ];
  async function expectRefused(file: string | Buffer, reason: string) {
    const before = await allStored(page);
    expect(await imported(page, file), `${file}`.slice(-200)).toEqual([
      'Nothing was changed',
      expect.stringContaining(reason),
    ]);
    expect(await allStored(page)).toEqual(before);
  }
  for (const [reason, files] of refusals)
    for (const file of files) await expectRefused(file, reason);

  // There is room for the history, which is written first, and not for the earlier games.
  await fillStorage(page, 'other', 1000);
  const earlier = { games: [{ query: `x=${'A'.repeat(2000)}&${GOLD_WINS}`, time: NOON }] };
  const [before, tooMuch] = [await page.evaluate(() => localStorage.length), { ...good, earlier }];
  expect((await imported(page, backupOf(tooMuch)))[1]).toContain('storage is full');
  expect(await page.evaluate(() => localStorage.length)).toBe(before);
  await page.evaluate(() => localStorage.removeItem('other'));

  await page.evaluate(() => localStorage.setItem('tostadas:cards', '{"version":2}'));
  await expectRefused(backupOf(good), 'A newer Tostadas has used this browser');
  await press(page, 'Save a backup');
  await expect(report(page)).toContainText('A newer Tostadas has used this browser');
});

test('the page says whether the browser keeps the storage', async ({ page, phone }) => {
  const status = (on: Page) => on.locator('.keeping');
  const ASK = 'Ask it to keep everything';
  await page.goto('./#/backup');
  await expect(status(page)).toContainText('This browser may forget you');
  await expectPresentable(page, 'backup-empty', { mayScroll: true });
  expect(Object.keys(await allStored(page))).not.toContain('tostadas:standing');
  for (const [answer, words] of [
    [false, 'It said no for now'],
    [true, 'Safe in this browser'],
  ] as const) {
    await page.reload();
    await page.evaluate((answer) => {
      navigator.storage.persist = async () => answer;
    }, answer);
    await press(page, ASK);
    await expect(status(page)).toContainText(words);
  }

  const onPlainHttp = await phone();
  await onPlainHttp.goto('./#/backup');
  await expect(pageTitle(onPlainHttp)).toHaveText('Backup');
  await expect(status(onPlainHttp)).toContainText('This browser may forget you');
  await expect(button(onPlainHttp, ASK)).toBeHidden();
});
