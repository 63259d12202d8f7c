import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Value } from '../src/base/generated/engine';
import { test } from './support/offline';
import { assetOf, type Host } from './support/site';
import { SQUARE_WIN } from './support/table';
import { expect } from './support/test';

/** Puts requests to the site's own worker and engine, in Chromium. */
async function askWasm(page: Page, { url, folder }: Host, requests: object[]) {
  await page.goto(`${url}icon.svg`);
  const [wasm, script] = [/\.wasm$/, /^worker-/].map((name) => assetOf(folder, name));
  const replies = await page.evaluate(
    async ({ wasm, script, requests }) => {
      const module = await WebAssembly.compile(await (await fetch(wasm)).arrayBuffer());
      const worker = new Worker(script);
      const replies = [];
      for (const request of requests) {
        worker.postMessage({ module, request });
        const { data } = await new Promise<MessageEvent>((done) => {
          worker.onmessage = done;
        });
        replies.push(data.reply);
      }
      return replies;
    },
    { wasm, script, requests: requests.map((request) => JSON.stringify(request)) },
  );
  return replies.map((reply) => JSON.parse(reply));
}

const short = (value: Value) =>
  value.result === 'draw' ? 'D' : `${value.result === 'win' ? 'W' : 'L'}${value.plies}`;

const TRUTH = readFileSync(new URL('../../testdata/truth/positions.tsv', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .slice(1, -1)
  .map((line) => line.split('\t'));

test('the WebAssembly engine gives the true value of every position and move', async ({
  page,
  host,
}) => {
  expect(TRUTH.length).toBeGreaterThan(1500);
  const goalsOf = ([rules]: string[]) => rules.split(',')[0];
  // A worker for each kind of goal, as one may not hold the tables of all.
  for (const goals of new Set(TRUTH.map(goalsOf))) {
    const rows = TRUTH.filter((row) => goalsOf(row) === goals);
    const requests = rows.map(([rules, position]) => ({ analyze: { rules, position } }));
    const found = (await askWasm(page, host, requests)).map(({ analyze }) => [
      analyze.position,
      short(analyze.value),
      analyze.moves
        .map((it: { move: string; value: Value }) => `${it.move}=${short(it.value)}`)
        .sort(),
    ]);
    expect(found).toEqual(
      rows.map(([, position, value, moves]) => [
        position,
        value,
        moves?.match(/\S+/g)?.sort() ?? [],
      ]),
    );
  }
});

test('it has the same puzzles, bots, review, ratings and errors as the native engine', async ({
  page,
  host,
  request,
}) => {
  // Every 173rd day: each weekday comes up, over ten years.
  const dates = Array.from({ length: 21 }, (_, n) => new Date(Date.UTC(2026, 11, 1 + 173 * n)));
  const moves = SQUARE_WIN.split(' ');
  const levels = ['mild', 'medium', 'hot', 'habanero', 'wasabi'];
  const results = Array.from({ length: 200 }, (_, day) => ({
    opponent: { kind: 'bot', level: levels[day % 5] },
    score: ['win', 'loss', 'draw'][day % 3],
    day: 3 * day,
  }));
  const answerable = [
    ...dates.map((date) => ({ puzzle: { kind: 'daily', date: date.toISOString().slice(0, 10) } })),
    ...['easy', 'expert'].map((grade) => ({ puzzle: { kind: 'practice', grade, seed: 7 } })),
    ...levels.flatMap((level) =>
      [...moves.keys()].map((ply) => ({
        bot_move: { game: { rules: '', moves: moves.slice(0, ply) }, level, seed: ply },
      })),
    ),
    { review: { game: { rules: '', moves } } },
    ...['2027-01-04', '2028-02-26'].map((date) => ({ ramp: { date } })),
    ...[0, 1, 12].map((solved) => ({ puzzle: { kind: 'rush', seed: 7, solved } })),
    ...[...moves.keys()].map((ply) => ({
      peer_move: {
        game: { rules: '', moves: moves.slice(0, ply) },
        strength: 250 * ply,
        seed: ply,
      },
    })),
    { appraise: { game: { rules: '', moves }, side: 'o' } },
    { rate: { results } },
  ];
  const refused = [{ game: { rules: '', moves: ['c3', 'c3'] } }, { analyze: { rules: 'é🌮' } }];
  const requests = [...answerable, ...refused];
  const native = [];
  for (const data of requests) {
    native.push(await (await request.post('internal/engine', { data })).json());
  }
  expect(native.filter((reply) => reply.error)).toHaveLength(refused.length);
  expect(await askWasm(page, host, requests)).toEqual(native);
});
