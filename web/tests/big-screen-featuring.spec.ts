import { expect, test } from '@playwright/test';
import {
  type Candidate,
  CELEBRATION_MS,
  type Lineup,
  NO_LINEUP,
  nextLineup,
  TURN_MS,
  VACANCY_MS,
} from '../src/room/big-screen/featuring';

/** As much of a table as the choice of boards reads. */
const live = (id: number, tension = 0, game = id) =>
  ({ id, game, tension, ending: null }) as Candidate;
const won = (id: number) =>
  ({ ...live(id), whole: { view: { goal: {} } }, ending: {} }) as Candidate;

/** A screen with room for `most` boards. It gives the games that are shown at a time. */
function screenOf(most: number, playedHere?: number) {
  let lineup: Lineup = NO_LINEUP;
  return (now: number, tables: Candidate[]) => {
    lineup = nextLineup(lineup, { tables, most, isPlayedHere: ({ id }) => id === playedHere }, now);
    return lineup.spots.map(({ table }) => table?.game);
  };
}

test('the tensest tables are featured first', () => {
  expect(screenOf(2)(0, [live(1, 10), live(2, 90), live(3, 5), live(4, 60)])).toEqual([2, 4]);
});

test('the tensest of 32 tables stays, and all the rest get a full turn, one at a time', () => {
  const showAt = screenOf(3);
  const tables = Array.from({ length: 32 }, (_, at) => live(at + 1, at));
  let before = showAt(0, tables);
  const since = [0, 0, 0];
  const seen = new Set(before);
  for (let now = 2000; now <= 300_000; now += 2000) {
    const shown = showAt(now, tables);
    const changed = [0, 1, 2].filter((spot) => shown[spot] !== before[spot]);
    expect(changed.length).toBeLessThanOrEqual(1);
    expect(shown).toContain(32);
    for (const spot of changed) {
      expect(now - since[spot]).toBeGreaterThanOrEqual(TURN_MS);
      since[spot] = now;
      seen.add(shown[spot]);
    }
    before = shown;
  }
  expect(seen.size).toBe(32);
});

test('a win keeps its place to the end of its celebration, even if its table has moved on', () => {
  const showAt = screenOf(1);
  showAt(0, [live(1, 50), live(2)]);
  expect(showAt(60_000, [won(1), live(2, 100)])).toEqual([1]);
  expect(showAt(60_000 + CELEBRATION_MS - 1, [live(1, 0, 3), won(2)])).toEqual([1]);
  expect(showAt(60_000 + CELEBRATION_MS, [live(1, 0, 3), won(2)])).toEqual([2]);
});

test('a win out of sight is brought forward, once', () => {
  const showAt = screenOf(1);
  showAt(0, [live(1, 100), live(2)]);
  expect(showAt(TURN_MS / 2, [live(1, 100), won(2)])).toEqual([2]);
  expect(showAt(TURN_MS, [live(1, 100), won(2)])).toEqual([1]);
  expect(showAt(TURN_MS * 5, [live(1, 100), won(2)])).toEqual([1]);
});

test('a game played on the screen itself comes on at once, and stays', () => {
  const showAt = screenOf(1, 2);
  showAt(0, [live(1, 100)]);
  expect(showAt(1, [live(1, 100), live(2)])).toEqual([2]);
  expect(showAt(600_000, [won(1), live(2)])).toEqual([2]);
});

test('the other boards hold still while a table is briefly closed', () => {
  const showAt = screenOf(3);
  showAt(0, [live(1), live(2)]);
  expect(showAt(1000, [live(2)])).toEqual([undefined, 2]);
  expect(showAt(2000, [live(1, 0, 3), live(2)])).toEqual([3, 2]);
  showAt(3000, [live(2)]);
  expect(showAt(3000 + VACANCY_MS, [live(2)])).toEqual([2]);
});
