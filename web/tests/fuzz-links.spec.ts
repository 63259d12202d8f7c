import { expect, test } from '@playwright/test';
import { openModules } from './support/modules';

type Readers = typeof import('../src/base/link') &
  typeof import('../src/game/record/links') &
  typeof import('../src/game/record/played') &
  typeof import('../src/learn/analysis/study') &
  typeof import('../src/play/by-link/links') &
  typeof import('../src/room/visit/code');

/** Set for a long run, which fuzz/README.md describes. */
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const RUNS = 10_000;

/** Runs in the page. Gives the first link that breaks each promise. */
function fuzz({ seed, runs }: { seed: number; runs: number }) {
  const readers = (window as unknown as { readers: Readers }).readers;
  const seeds = [
    'replay?rules=classic&x=Ana&o=Ben&moves=c3.c2.b2&end=1-0.resignation',
    'review?x=Zo%C3%AB+%F0%9F%8C%AE&starter=blue&moves=c3,c2+b2&end=draw.agreement).',
    'analysis?start=o....%2F.xox.%2F..xo.%2F.xo..%2F.....+x&moves=b2-a1.a5-a4&at=1',
    'turn?id=k3x9ab&x=A_na*&starter=blue&moves=c3.c2&score=2-1-0&draw=gold&you=blue&own=sent.1.1.17',
    'room/kzr-mt?host=0123456789abcdef0123456789abcdef',
  ];
  const words = [
    ...'&x= &o= &at= &end= &moves= &start= &rules= 0-1.time .goal __proto__ -1 1e3 0.5'.split(' '),
    ...'%2C %252C %26 %00 %0A %1B %FF %ED%A0%80 %E2%80%AE %C2%A0 /r/'.split(' '),
    ...'&=?#%+., /\\<"ßＫ8\u0301\ud83c🌮',
    'long name '.repeat(6),
  ];
  let state = seed;
  function below(limit: number): number {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const anyOf = (texts: string[]) => texts[below(texts.length)] ?? '';
  function mutated(text: string): string {
    const at = below(text.length + 1);
    const piece = [anyOf(words), anyOf(words), anyOf(seeds).slice(below(70)), ''][below(4)];
    return text.slice(0, at) + piece + text.slice(at + below(3) * below(4));
  }
  /** A link's parts, once the browser has escaped it. */
  function open(link: string) {
    const { path, query } = readers.readLink(new URL(link, location.href).hash.slice(1));
    return { part: path[1], query };
  }
  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

  const faults: Record<string, string> = {};
  const accepted = { games: 0, turns: 0, codes: 0 };
  for (let run = 0; run < runs; run++) {
    let text = anyOf(seeds);
    for (let changes = 1 + below(6); changes > 0; changes--) text = mutated(text);
    const check = (promise: string, holds: boolean) => {
      if (!holds) faults[promise] ??= text;
    };
    try {
      const { part, query } = open(`#/${text}`);
      const played = readers.fromQuery(query);
      if (played) {
        accepted.games++;
        const fits = (name: string) => name !== '' && [...name].length <= 2 * readers.NAME_LIMIT;
        check('names fit', Object.values(played.names).every(fits));
        const shared = readers.fromQuery(open(readers.replayLink(played)).query);
        check('a game is shared as it was read', same(shared, played));
      }
      const turn = readers.readTurn(query);
      if (turn) {
        accepted.turns++;
        const link = readers.turnLink(turn);
        const meaning = (it: typeof turn | null) =>
          it && [it.id, it.game, it.starter, it.score, it.ending, it.offer];
        const read = (link: string) => readers.readTurn(open(link).query);
        const whole = read(link);
        check('a turn is linked as it was read', same(meaning(whole), meaning(turn)));
        check('a turn keeps its names', same(whole?.names, turn.names));
        const cut = read(link.slice(0, below(link.length)));
        check('a turn that is cut is refused', !cut || same(meaning(cut), meaning(turn)));
      }
      const study = readers.studyIn(query);
      if (study) {
        check('a study is at a move', readers.shownPart(study).game.moves.length === study.at);
        const linked = readers.studyIn(open(readers.analysisLink(study.played, study.at)).query);
        check('a study is linked as it was read', same(linked, study));
      }
      for (const code of [readers.findCode(part ?? ''), readers.findCode(`/${text}`)]) {
        if (typeof code !== 'string') continue;
        accepted.codes++;
        check('a code is as the server writes it', /^[BCDFHJKMNPRSTWXZ]{5}$/.test(code));
      }
    } catch (error) {
      check(`no ${error}`, false);
    }
  }
  return { faults, ...accepted };
}

test('a damaged link is refused, or read as something that can be linked to again', async ({
  page,
}) => {
  if (SECONDS) test.setTimeout(0);
  await openModules(page, 'readers', [
    'base/link',
    'game/record/links',
    'game/record/played',
    'learn/analysis/study',
    'play/by-link/links',
    'room/visit/code',
  ]);

  const end = Date.now() + SECONDS * 1000;
  let seed = 0;
  do {
    const { faults, games, turns, codes } = await page.evaluate(fuzz, { seed: ++seed, runs: RUNS });
    expect(faults, `seed ${seed}`).toEqual({});
    expect(Math.min(games, turns, codes, RUNS - games)).toBeGreaterThan(RUNS / 50);
  } while (Date.now() < end);
  if (SECONDS) console.log(`${seed * RUNS} links`);
});
