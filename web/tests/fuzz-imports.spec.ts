import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openServedModules } from './support/modules';
import { RELEASED } from './support/released';
import { expect, test } from './support/test';

type Readers = typeof import('../src/app/backup/entries') &
  typeof import('../src/app/backup/entry') &
  typeof import('../src/app/backup/file') &
  typeof import('../src/app/backup/transfer');

/** Set for a long run, which fuzz/README.md describes. */
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const RUNS = 1000;
/** Between them, they show something of every entry. */
const SCREENS = [
  '',
  ...'progress progress/rating progress/accuracy progress/calendar progress/practice'.split(' '),
  ...'puzzles party cards bot play far learn'.split(' '),
];

const BACKUPS = readdirSync(RELEASED, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('backup.json'))
  .map((path) => readFileSync(join(RELEASED, path), 'utf8'));

/**
 * Runs in the page. Damages a backup again and again, keeping each damage that is accepted, and
 * imports what has become of it. Gives the first damage that breaks each promise.
 */
async function fuzz({ backup, seed, runs }: { backup: string; seed: number; runs: number }) {
  const readers = (window as unknown as { readers: Readers }).readers;
  const odd =
    JSON.parse(`[null, true, -1, 0, 1, 2, 0.5, 1e6, 4294967296, 1e15, 1e300, "", "x", "c3",
    "__proto__", "constructor", "2027-13-45", "\\ud800", "<b>", [], [null], [[]], {}, {"kind": "bot"}]`);
  let state = seed;
  function below(limit: number): number {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const anyOf = (items: unknown[]) => items[below(items.length)];
  const cut = (text: string, at = below(text.length)) =>
    text.slice(0, at) + anyOf(['', '9', '-', '"', '.', '&']) + text.slice(at + below(4));

  let damage = '';
  function damaged(value: unknown, depth = 0): unknown {
    const fields = value instanceof Object ? Object.entries(value) : [];
    if (fields.length > 0 && (depth < 2 || below(8) > 0)) {
      const at = below(fields.length);
      const [key, inner] = fields[at];
      damage += `/${key}`;
      const change = below(12);
      if (change === 0) fields.splice(at, 1);
      else if (change === 1) fields.splice(below(fields.length), 0, [key, inner]);
      else fields[at] = [key, damaged(inner, depth + 1)];
      return Array.isArray(value) ? fields.map(([, it]) => it) : Object.fromEntries(fields);
    }
    const other = typeof value === 'string' && below(2) ? cut(value) : anyOf(odd);
    damage += ` = ${JSON.stringify(other).slice(0, 200)}`;
    return other;
  }

  const own = readers.readBackup(backup);
  if (typeof own === 'string') throw new Error(`the sample is ${own}`);
  const faults: Record<string, string> = {};
  let [text, accepted] = [backup, 0];
  for (let run = 0; run < runs; run++) {
    // Damage that piles up would leave nothing of the sample.
    if (run % 50 === 0) text = backup;
    damage = '';
    const file = JSON.parse(text);
    const next = below(20)
      ? JSON.stringify({ ...file, entries: damaged(file.entries) })
      : cut(text);
    const check = (promise: string, holds: boolean) => {
      if (!holds) faults[promise] ??= damage;
    };
    try {
      const values = readers.readBackup(next);
      if (typeof values === 'string') continue;
      const changed = [...values].filter(([it]) => damage.startsWith(`/${it.store.format.name}/`));
      const flaws = await Promise.all(changed.map(([it, value]) => it.flawIn?.(value)));
      if (flaws.some(Boolean)) continue;
      [text, accepted] = [next, accepted + 1];
      const after = new Map(own);
      for (const [it, other] of values) {
        const add = (value: object) => ({ ...value, ...it.merge(value, other) });
        const merged = add(own.get(it) ?? it.store.format.fresh);
        after.set(it, merged);
        const isSettled = JSON.stringify(add(merged)) === JSON.stringify(merged);
        check(`${it.store.format.name} gains nothing the second time`, isSettled);
      }
      const saved = readers.readBackup(readers.writeBackup(after));
      check('the sum can be saved and read again', typeof saved !== 'string');
      for (const kind of ['days', 'drills', 'cards'] as const) {
        check(`no ${kind} are lost`, readers.countOf(kind, own, after) === 0);
      }
    } catch (error) {
      check(`no ${error}`, false);
    }
  }
  return { faults, accepted, text, result: await readers.importAll(new Blob([text])) };
}

test('a damaged backup is refused, or adds what every screen can show', async ({
  page,
  faults,
}) => {
  if (SECONDS) test.setTimeout(0);
  const modules = ['entries', 'entry', 'file', 'transfer'].map((name) => `app/backup/${name}`);
  const end = Date.now() + SECONDS * 1000;
  let seed = 0;
  do {
    await page.goto('icon.svg');
    await page.evaluate(() => localStorage.clear());
    await openServedModules(page, 'readers', modules);
    const backup = BACKUPS[seed++ % BACKUPS.length];
    const found = await page.evaluate(fuzz, { backup, seed, runs: RUNS });
    expect(found.faults, `seed ${seed}`).toEqual({});
    expect(Math.min(found.accepted, RUNS - found.accepted)).toBeGreaterThan(RUNS / 50);

    for (const screen of SCREENS) {
      await page.goto(`./#/${screen}`);
      await expect(page.locator('h1').first(), `seed ${seed}: ${screen}`).toBeAttached();
    }
    expect(faults, `seed ${seed}: ${found.text}`).toEqual([]);
  } while (Date.now() < end);
  if (SECONDS) console.log(`${seed * RUNS} backups`);
});
