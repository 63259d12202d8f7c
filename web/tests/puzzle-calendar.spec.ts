// Dates and streaks of the daily puzzle, with no browser. Node follows `TZ` as it changes.

import { expect, test } from '@playwright/test';
import { dateOf } from '../src/base/days';
import {
  type Attempts,
  attemptAt,
  hintsTaken,
  keeping,
  nameDated,
  UNTRIED,
} from '../src/learn/puzzles/attempts';
import {
  afterWork,
  type Calendar,
  dateAt,
  dateToShow,
  streaksAt,
} from '../src/learn/puzzles/calendar';
import { mergePuzzles } from '../src/learn/puzzles/merging';
import {
  allTicks,
  ON_TIME,
  type Slot,
  solvedOn,
  tickOf,
  withTicks,
} from '../src/learn/puzzles/ticks';

const HOUR = 60 * 60 * 1000;
const [HONOLULU, LOS_ANGELES, PARIS, AUCKLAND] = [
  'Pacific/Honolulu',
  'America/Los_Angeles',
  'Europe/Paris',
  'Pacific/Auckland',
];

const home = process.env.TZ;
test.afterEach(() => {
  if (home === undefined) delete process.env.TZ;
  else process.env.TZ = home;
});

/** One person's device. */
class Device {
  now = 0;
  saved: Calendar & Attempts = {
    months: {},
    active: null,
    daily: UNTRIED,
    practice: UNTRIED,
    earlier: [],
  };

  /** Moves to a zone, and to a time on the clocks there or so many hours on. */
  at(zone: string, time: string | number) {
    process.env.TZ = zone;
    this.now = typeof time === 'string' ? Date.parse(time) : this.now + time * HOUR;
    return this;
  }

  get shown() {
    return dateToShow(this.saved, this.now);
  }

  get streak() {
    return streaksAt(this.saved, this.now).current;
  }

  /** The dates that count for a streak. */
  get days() {
    return allTicks(this.saved.months).flatMap(([date, ticks]) => (ticks & ON_TIME ? [date] : []));
  }

  work(mark: 'hint' | 'right', slot: Slot = 0) {
    const { shown, saved, now } = this;
    const attempt = attemptAt(nameDated(shown, slot), saved);
    const { months, active } = afterWork(saved, now);
    this.saved = {
      ...keeping('daily', { ...attempt, marks: [...attempt.marks, mark] }, saved),
      months: withTicks(months, mark === 'right' ? [[shown, tickOf(slot) | ON_TIME]] : []),
      active,
    };
    return this;
  }

  solve(slot: Slot = 0) {
    return this.work('right', slot);
  }
}

test('flying west brings back a solved puzzle, with the whole streak', { tag: '@quick' }, () => {
  const device = new Device().at(AUCKLAND, '2027-01-04T09:00').work('hint').solve();
  device.at(AUCKLAND, 24).solve().at(HONOLULU, 9);
  expect([device.shown, device.streak]).toEqual(['2027-01-04', 2]);
  expect(attemptAt(device.shown, device.saved).marks).toEqual(['hint', 'right']);
  expect(device.at(HONOLULU, 48).solve().streak).toBe(3);
});

test('a hard puzzle given up after an easy one gives way to the next day’s three', () => {
  const device = new Device().at(PARIS, '2027-01-04T23:50').solve().work('hint', 2);
  expect(device.at(PARIS, 0.5).shown).toBe('2027-01-04');
  expect(device.at(PARIS, 8).shown).toBe('2027-01-05');
  expect(device.solve().streak).toBe(2);
});

test('a date that is lost by flying east breaks no streak, and adds nothing to it', () => {
  for (const [from, time, to] of [
    [HONOLULU, '2027-01-04T11:00', AUCKLAND],
    [LOS_ANGELES, '2027-01-04T23:00', PARIS],
    ['Pacific/Pago_Pago', '2027-01-04T23:30', 'Pacific/Kiritimati'],
  ]) {
    const device = new Device().at(from, time).solve().at(to, 17).solve();
    expect([device.shown, device.streak], to).toEqual(['2027-01-06', 2]);
    expect(device.at(to, 24).solve().streak).toBe(3);
    expect(device.at(to, 48).solve().streak).toBe(1);
    expect(streaksAt(device.saved, device.now).best).toBe(3);
  }
});

test('two solves less than a day apart are in one streak, between any two zones', () => {
  const zones = [HONOLULU, LOS_ANGELES, PARIS, 'Asia/Kathmandu', AUCKLAND, 'Pacific/Kiritimati'];
  for (const [from, to] of zones.flatMap((from) => zones.map((to) => [from, to]))) {
    for (let hour = 0; hour < 24; hour++) {
      const device = new Device().at(from, '2027-01-04T00:30').at(from, hour).solve();
      device.at(to, 23).solve();
      expect(device.streak, `${from} at ${hour}, then ${to}`).toBe(device.days.length);
    }
  }
});

test('daylight saving neither breaks a streak nor excuses a missed day', () => {
  for (const [before, during, after] of [
    ['2027-03-13', '2027-03-14', '2027-03-15'],
    ['2027-11-06', '2027-11-07', '2027-11-08'],
  ]) {
    const begin = () => new Device().at(LOS_ANGELES, `${before}T23:50`).solve();
    const daily = begin().at(LOS_ANGELES, `${during}T23:50`).solve();
    expect(daily.at(LOS_ANGELES, `${after}T00:10`).solve().streak).toBe(3);
    expect(begin().at(LOS_ANGELES, `${after}T00:10`).solve().streak).toBe(1);
  }
});

test('a wrong clock, once set right, has left the streak and the date alone', () => {
  for (const wrong of ['2001-01-01T12:00', '2031-06-01T12:00']) {
    for (const mark of ['hint', 'right'] as const) {
      const device = new Device().at(PARIS, '2027-01-04T12:00').solve();
      device.at(PARIS, wrong).work(mark).at(PARIS, '2027-01-04T13:00');
      expect([device.shown, device.streak]).toEqual(['2027-01-04', 1]);
      expect(device.at(PARIS, 24).solve().streak).toBe(2);
    }
  }
});

test('an unfinished puzzle stays through the next day, and counts for its own date', () => {
  const begin = () => new Device().at(LOS_ANGELES, '2027-01-04T23:55').work('hint');
  expect(begin().at(LOS_ANGELES, 24).shown).toBe('2027-01-04');
  expect(begin().at(LOS_ANGELES, 25).shown).toBe('2027-01-06');
  const flown = begin().at(AUCKLAND, 13);
  expect([dateAt(flown.now), flown.shown]).toEqual(['2027-01-06', '2027-01-04']);

  const late = begin().at(LOS_ANGELES, 1).solve();
  expect([late.days, late.shown]).toEqual([['2027-01-04'], '2027-01-05']);
  expect(late.at(LOS_ANGELES, 24).solve().streak).toBe(1);
});

test('hints stand through a wrong answer, and begin again after a right one', () => {
  expect(hintsTaken({ ...UNTRIED, marks: ['hint', 'wrong', 'hint'] })).toBe(2);
  expect(hintsTaken({ ...UNTRIED, marks: ['hint', 'hint', 'right', 'hint'] })).toBe(1);
});

test('any of the three makes the day count, and the streak lives through the next day', () => {
  const device = new Device().at(PARIS, '2027-01-04T12:00').solve(2);
  device.at(PARIS, 24).solve(1).solve(0).work('hint', 2);
  expect(solvedOn(device.saved.months, '2027-01-05')).toEqual([0, 1]);
  expect([device.at(PARIS, 24).shown, device.streak]).toEqual(['2027-01-06', 2]);
  expect([device.at(PARIS, 24).shown, device.streak]).toEqual(['2027-01-07', 0]);
  // Nothing has been solved yet after a flight that lost a date.
  expect(new Device().at(HONOLULU, '2027-01-04T11:00').solve().at(AUCKLAND, 17).streak).toBe(1);
});

test('a lifetime of puzzles stays small, and keeps its streak and the day’s marks', () => {
  const device = new Device().at(PARIS, '2070-01-01T12:00').solve(0).solve(1);
  const days = Array.from({ length: 36_525 }, (_, day): [string, number] => [dateOf(day), 15]);
  let saved = { ...device.saved, months: withTicks({}, days) };
  for (const [puzzle] of days.slice(0, 100)) {
    saved = { ...saved, ...keeping('archive', { ...UNTRIED, puzzle, marks: ['hint'] }, saved) };
  }
  expect(JSON.stringify(saved).length).toBeLessThan(56_000);
  expect(streaksAt(saved, device.now)).toEqual({ current: 36_525, best: 36_525 });
  expect(attemptAt('2070-01-01', saved).marks).toEqual(['right']);
  expect(Object.keys(withTicks(saved.months, [['2070-01-01', 1]]))).toHaveLength(1200);
});

test('two devices’ progress merges into one streak, and merging again changes nothing', () => {
  const rest = { grade: 'easy', seed: 1, solved: 0, bestRush: 3 } as const;
  const old = new Device().at(PARIS, '2027-01-04T12:00').solve().at(PARIS, 24).solve(1);
  const fresh = new Device().at(PARIS, '2027-01-05T18:00').solve(2).at(PARIS, 24).solve();
  const other = { ...old.saved, ...rest, bestRush: 9 };
  const merged = mergePuzzles({ ...fresh.saved, ...rest }, other);
  expect([streaksAt(merged, fresh.now).current, merged.bestRush]).toEqual([3, 9]);
  expect(solvedOn(merged.months, '2027-01-05')).toEqual([1, 2]);
  expect(attemptAt('2027-01-05 1', merged).marks).toEqual(['right']);
  expect(mergePuzzles(merged, other)).toEqual(merged);
});
