import { expect, type JSHandle, type Page, test } from '@playwright/test';
import type { Stored } from '../src/base/storage/stored';
import { fillStorage } from './support/history';
import { openModules } from './support/modules';

declare const client: typeof import('../src/base/storage/stored') &
  typeof import('../src/base/storage/checks');

type Fields = Record<string, unknown>;
type Store = JSHandle<Stored<Fields>>;
type Release = 'first' | 'wider' | 'second' | 'third' | 'faulty';

const KEY = 'tostadas:example';
const FIRST = '{"version":1,"wins":2,"games":[{"moves":9}]}';
const games = [{ moves: 9 }];

/** Runs in the page: one stored object, as each of several releases would declare it. */
function declareStore(release: Release): Stored<Fields> {
  const { stored, shaped, listOf, isCount, isFlag } = client;
  const games = listOf(shaped({ moves: isCount }));
  const renamed = ({ wins, ...rest }: Fields): Fields => ({ ...rest, points: wins });
  const doubled = (old: Fields): Fields => ({ ...old, points: 2 * Number(old.points) });
  const failing = (): Fields => {
    throw new Error('a faulty migration');
  };
  const later = { check: shaped({ points: isCount, games }), fresh: { points: 0, games: [] } };
  const formats = {
    first: { check: shaped({ wins: isCount, games }), fresh: { wins: 0, games: [] } },
    wider: {
      check: shaped({
        wins: isCount,
        draws: isCount,
        games: listOf(shaped({ moves: isCount, rated: isFlag }, { rated: false })),
      }),
      fresh: { wins: 0, draws: 0, games: [] },
    },
    second: { ...later, migrations: [renamed] },
    third: { ...later, migrations: [renamed, doubled] },
    faulty: { ...later, migrations: [renamed, failing] },
  };
  return stored<Fields>({ name: 'example', ...formats[release] });
}

/** A tab is never told of its own writes, so this is a write that a store has not yet heard of. */
async function write(page: Page, text: string): Promise<void> {
  await page.evaluate(({ key, text }) => localStorage.setItem(key, text), { key: KEY, text });
}

async function open(page: Page, release: Release, text?: string): Promise<Store> {
  await openModules(page, 'client', ['base/storage/stored', 'base/storage/checks']);
  if (text) await write(page, text);
  return page.evaluateHandle(declareStore, release);
}

const shown = (store: Store): Promise<Fields> => store.evaluate((it) => it.get());
const update = (store: Store, change: Fields): Promise<void> =>
  store.evaluate((it, change) => it.update(change), change);
const trouble = (page: Page): Promise<string | null> =>
  page.evaluate(() => client.storageTrouble.get());
const everything = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
const saved = async (page: Page): Promise<Fields> =>
  JSON.parse((await everything(page))[KEY] ?? 'null');

test('new fields get their defaults, within lists too, and need no new version', async ({
  page,
}) => {
  const text = '{"version":1,"wins":2,"games":[{"moves":9},{"moves":7,"rated":true}]}';
  const store = await open(page, 'wider', text);
  await update(store, { wins: 3 });
  expect(await saved(page)).toEqual({
    version: 1,
    wins: 3,
    draws: 0,
    games: [
      { moves: 9, rated: false },
      { moves: 7, rated: true },
    ],
  });
  expect(await trouble(page)).toBeNull();
});

for (const [version, text] of [FIRST, '{"version":2,"points":2,"games":[{"moves":9}]}'].entries()) {
  test(`version ${version + 1} takes the steps it lacks, and is saved at a change`, async ({
    page,
  }) => {
    const store = await open(page, 'third', text);
    expect(await shown(store)).toEqual({ points: 4, games });
    expect(await everything(page)).toEqual({ [KEY]: text });
    await update(store, { games: [] });
    expect(await saved(page)).toEqual({ version: 3, points: 4, games: [] });
    expect(await shown(await open(page, 'third'))).toEqual({ points: 4, games: [] });
  });
}

const UNREADABLE: [name: string, release: Release, text: string][] = [
  ['a migration that throws', 'faulty', FIRST],
  ['a migration whose result is refused', 'second', '{"version":1,"wins":"two"}'],
  ['a new field of the wrong kind', 'wider', '{"version":1,"draws":null}'],
  ['a version that never was', 'third', '{"version":0,"points":2}'],
];

for (const [name, release, text] of UNREADABLE) {
  test(`${name} sets the text aside`, async ({ page }) => {
    const store = await open(page, release, text);
    expect(await shown(store)).toMatchObject({ games: [] });
    expect(await trouble(page)).toBe('unreadable');
    expect(await everything(page)).toEqual({ [`${KEY}:damaged`]: text });
  });
}

test('text that is set aside never replaces what was set aside before', async ({ page }) => {
  for (const text of ['{"one', '{"two', '{"one']) await open(page, 'first', text);
  expect(await everything(page)).toEqual({
    [`${KEY}:damaged`]: '{"one',
    [`${KEY}:damaged+`]: '{"two',
  });
});

test('damaged text is set aside with no room for two copies, and stays if there is none at all', async ({
  page,
}) => {
  const lengths = () =>
    page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, text.length])),
    );
  // More than half of what a browser allows.
  await open(page, 'first', '{'.repeat(3_000_000));
  expect(await trouble(page)).toBe('unreadable');
  expect(await lengths()).toEqual({ [`${KEY}:damaged`]: 3_000_000 });

  await page.evaluate(() => localStorage.clear());
  await fillStorage(page, KEY);
  const full = await lengths();
  await update(await open(page, 'first'), { wins: 1 });
  expect(await trouble(page)).toBe('unsaved');
  expect(await lengths()).toEqual(full);
});

test('an older release keeps the fields that it does not know', async ({ page }) => {
  const text = '{"version":1,"wins":2,"draws":4,"games":[{"moves":9,"rated":true}]}';
  const store = await open(page, 'first', text);
  await write(page, text.replace('4', '5'));
  await update(store, { wins: 3 });
  expect(await saved(page)).toMatchObject({ wins: 3, draws: 5, games: [{ rated: true }] });
  await store.evaluate((it) => it.set({ wins: 0, games: [] }));
  expect(await saved(page)).toEqual({ version: 1, wins: 0, draws: 5, games: [] });
});

test('two tabs’ fields are never mixed, and a page that comes back catches up', async ({
  page,
}) => {
  const store = await open(page, 'first', FIRST);
  const theirs = '{"version":1,"wins":0,"games":[]}';
  await write(page, theirs);
  await update(store, { wins: 3 });
  expect(await saved(page)).toEqual({ version: 1, wins: 3, games });
  await write(page, theirs);
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
  );
  expect(await shown(store)).toEqual({ wins: 0, games: [] });
});

test('a tab of an older release plays on, unsaved, once another migrates', async ({
  page,
  context,
}) => {
  const older = await open(page, 'first', FIRST);
  await update(await open(await context.newPage(), 'second'), { points: 3 });
  await expect.poll(() => trouble(page)).toBe('newer');
  await update(older, { wins: 7 });
  expect(await shown(older)).toEqual({ wins: 7, games });
  expect(await saved(page)).toEqual({ version: 2, points: 3, games });
});

test('a newer version is not overwritten by a tab that has not heard of it', async ({ page }) => {
  const store = await open(page, 'first', FIRST);
  await write(page, '{"version":2}');
  await update(store, { wins: 7 });
  expect(await everything(page)).toEqual({ [KEY]: '{"version":2}' });
  expect(await trouble(page)).toBe('newer');
});

test('a tab starts fresh when another clears the storage', async ({ page, context }) => {
  const store = await open(page, 'first', FIRST);
  const other = await context.newPage();
  await open(other, 'first');
  await other.evaluate(() => localStorage.clear());
  await expect.poll(() => shown(store)).toEqual({ wins: 0, games: [] });
  await update(store, { wins: 1 });
  expect(await saved(page)).toEqual({ version: 1, wins: 1, games: [] });
});
