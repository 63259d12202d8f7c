import { expect, test } from '@playwright/test';
import type { RoomView, Standing } from '../src/base/generated/party';
import { ROWS } from '../src/game/board/geometry';
import { bestFew } from '../src/room/big-screen/best-few';
import { STALL_MS } from '../src/room/big-screen/director/appeal';
import {
  direct,
  GLANCE_MS,
  NO_DIRECTION,
  PATIENCE_MS,
  REPLAY_MS,
  RESULT_MS,
  STAY_MS,
} from '../src/room/big-screen/director/direct';
import { type Prospect, prospectAt, type Unseen } from '../src/room/big-screen/director/prospect';
import { directEvening, type Moment, seeded, TICK_MS } from './support/simulated-party';

const game = (game: number, more: Partial<Prospect> = {}): Prospect => ({
  game,
  guests: [2 * game - 1, 2 * game],
  state: 'live',
  isPlayedHere: false,
  plies: 8,
  stakes: 0,
  picks: 0,
  isShortOfTime: false,
  drama: 0,
  ...more,
});
const over = (number: number) => game(number, { state: 'over' });

/** A screen that tells what it shows at a time, as the game and the act. */
function screen() {
  let direction = NO_DIRECTION;
  return (now: number, prospects: Prospect[], isSpeaking = false) => {
    direction = direct(direction, { prospects, isSpeaking }, now);
    return `${direction.shot?.game} ${direction.shot?.act}`;
  };
}

test('stakes, picks, a short clock, moves and drama each win the screen', () => {
  const reasons = [
    { stakes: 8 },
    { picks: 1 },
    { isShortOfTime: true },
    { plies: 3 },
    { drama: 5 },
  ];
  for (const reason of reasons) {
    const prospects = [1, 2, 3].map((at) => game(at, { plies: 2, ...(at === 2 && reason) }));
    expect(screen()(0, prospects), JSON.stringify(reason)).toBe('2 live');
  }
});

test('leaders, streaks, underdogs and a last round raise the stakes', () => {
  const table = { at: {}, seats: { x: 1, o: 2 }, picks: { x: [], o: [] }, clock: null };
  function stakes(first: Partial<Standing>, second: Partial<Standing> = {}, round = 1) {
    const blank = { rank: 9, points: 0, wins: 0, losses: 0, streak: 0 };
    const standings = [first, second].map((it, at) => ({ ...blank, guest: at + 1, ...it }));
    const format = { kind: 'tournament', round, total_rounds: 3 };
    const room = { guests: [], format, party: { standings } } as unknown as RoomView;
    return prospectAt(room, table as unknown as Unseen, { isPlayedHere: false, drama: 0 }).stakes;
  }
  const leader = { rank: 1, points: 2, wins: 1 };
  expect(stakes({ rank: 1 }, { rank: 1 })).toBe(0);
  expect(stakes(leader)).toBeGreaterThan(stakes({ ...leader, rank: 3 }));
  expect(stakes({ ...leader, streak: 2 })).toBeGreaterThan(stakes(leader));
  expect(stakes(leader, { losses: 2 })).toBeGreaterThan(stakes(leader));
  expect(stakes(leader, {}, 3)).toBeGreaterThan(stakes(leader));
});

test('a game that moves is left only after a long time, and never during a remark', () => {
  const showAt = screen();
  const at = (plies: number) => [game(1, { plies }), game(2, { plies, stakes: 50 })];
  showAt(0, [game(1)]);
  expect(showAt(PATIENCE_MS - 1, at(20))).toBe('1 live');
  expect(showAt(PATIENCE_MS, at(21), true)).toBe('1 live');
  expect(showAt(PATIENCE_MS + 1, at(21))).toBe('2 live');
});

test('it does not sit on a call, paper, a dropped phone or a stalled game while others play', () => {
  const waits = { called: GLANCE_MS, paper: GLANCE_MS, held: STAY_MS, live: STALL_MS };
  for (const [state, wait] of Object.entries(waits)) {
    const showAt = screen();
    const dull = game(1, { state: state as Prospect['state'], stakes: 60 });
    showAt(0, [dull]);
    expect(showAt(wait - 1, [dull, game(2)]), state).toMatch(/^1/);
    expect(showAt(wait, [dull, game(2)]), state).toBe('2 live');
  }
});

test('a game gets its result and replay, and no other result queues behind it', () => {
  const showAt = screen();
  showAt(0, [game(1, { stakes: 9 }), game(2), game(3)]);
  expect(showAt(1000, [over(1), game(2), game(3)])).toBe('1 result');
  const later = [over(1), over(2), game(3, { plies: 9 })];
  expect(showAt(1000 + RESULT_MS, later)).toBe('1 replay');
  expect(showAt(999 + RESULT_MS + REPLAY_MS, later)).toBe('1 replay');
  expect(showAt(1000 + RESULT_MS + REPLAY_MS, later)).toBe('3 live');
  // So soon after a replay, the next result goes without.
  expect(showAt(20_000, [over(3), game(4)])).toBe('3 result');
  expect(showAt(20_000 + RESULT_MS, [over(3), game(4)])).toBe('4 live');
});

test('the last game to end gets its moment, even if it ended out of sight', () => {
  const showAt = screen();
  showAt(0, [game(1, { stakes: 9 }), game(2), game(3)]);
  showAt(1000, [over(1), game(2), game(3)]);
  showAt(2000, [over(1), game(2), over(3)]);
  const all = [over(1), over(2), over(3)];
  let now = 1000;
  const shown = [RESULT_MS, REPLAY_MS, RESULT_MS, REPLAY_MS].map((wait) => {
    now += wait;
    return showAt(now, all);
  });
  expect(shown).toEqual(['1 replay', '2 result', '2 replay', '2 after']);
  expect(screen()(0, all)).toBe('1 after');
});

test('a game played on the screen itself comes on at once, and stays', () => {
  const showAt = screen();
  const here = game(2, { isPlayedHere: true });
  showAt(0, [game(1)]);
  expect(showAt(1, [game(1), { ...here, state: 'called' }])).toBe('1 live');
  expect(showAt(2, [game(1), here])).toBe('2 live');
  expect(showAt(600_000, [game(1, { stakes: 60, plies: 30 }), here])).toBe('2 live');
});

/** The stretches of live play, each with its length and whether it was seen to its end. */
function liveShots(moments: Moment[]) {
  return moments.flatMap(({ shot, now }, at) => {
    const before = moments[at - 1]?.shot;
    if (before?.act !== 'live' || before === shot) return [];
    return { length: now - before.since, isWhole: shot?.game === before.game };
  });
}

for (const [guests, minutes, allAiredBy] of [
  [6, 15, 5],
  [12, 20, 10],
  [64, 40, 40],
]) {
  test(`an evening of ${guests} is mostly live play, seen to its end, with everybody in it`, () => {
    for (const seed of [1, 2, 3]) {
      const moments = directEvening({ seed, guests, minutes });
      const shots = liveShots(moments);
      const left = shots.filter(({ isWhole }) => !isWhole);
      for (const { length } of left) expect(length).toBeGreaterThanOrEqual(STAY_MS);
      expect(left.length / shots.length).toBeLessThan(1 / 3);

      const live = moments.filter(({ shot }) => shot?.act === 'live');
      expect(live.length / moments.length).toBeGreaterThan(0.6);
      const early = live.filter(({ now }) => now <= allAiredBy * 60_000);
      const aired = early.flatMap(
        ({ shot, prospects }) => prospects.find(({ game }) => game === shot?.game)?.guests ?? [],
      );
      expect(new Set(aired).size).toBe(guests);
      const replayed = moments.filter(({ shot }) => shot?.act === 'replay');
      expect((replayed.length * TICK_MS) / REPLAY_MS).toBeGreaterThan(minutes / 3);
    }
  });
}

test('it makes the same cuts whatever stands on the boards', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = seeded(-seed);
    const squares = ROWS.flat();
    const square = () => squares[Math.floor(random() * 25)];
    const four = () => [square(), square(), square(), square()];
    const board = () => ({
      view: { pieces: { x: four(), o: four() }, legal: four(), last: square() },
      plies: four().map((move) => ({ move })),
      tension: Math.floor(random() * 101),
    });
    const boards = Array.from({ length: 100 }, board);
    const cuts = (board?: () => object) =>
      new Set(directEvening({ seed, guests: 12, minutes: 5, board }).map(({ shot }) => shot));
    // With no board at all, any look into one would throw.
    const blind = [...cuts()];
    expect(blind.length).toBeGreaterThan(8);
    expect([...cuts(() => boards[Math.floor(random() * 100)])]).toEqual(blind);
  }
});

test('the leaders never include a zero or a last place', () => {
  function shown(...scores: number[]) {
    const rankOf = (points: number) => scores.indexOf(points) + 1;
    const standings = scores.map((points) => ({ points, rank: rankOf(points) }) as Standing);
    return bestFew(standings, 3).map(({ points }) => points);
  }
  expect(shown(0, 0, 0)).toEqual([]);
  expect(shown(2, 0, 0)).toEqual([2]);
  expect(shown(3, 1, 1)).toEqual([3]);
  expect(shown(2, 2)).toEqual([2, 2]);
  expect(shown(5, 4, 3, 2, 1)).toEqual([5, 4, 3]);
});
