// A device's date can repeat, go back or skip a day, with travel or with a clock that is set.

import { dateOf, dayAt, dayOf } from '../../base/days';
import { type Attempts, datedPuzzle, isBegun } from './attempts';
import { allTicks, type Months, ON_TIME, SKIPPED, solvedOn, ticksOn, withTicks } from './ticks';

export interface Calendar {
  months: Months;
  /** When one of the day's puzzles was last worked on, and the device's date then. */
  active: { time: number; date: string } | null;
}

/** After a longer break than this, nobody is still thinking about a move. */
const BREAK_MS = 60 * 60 * 1000;

export function dateAt(time: number): string {
  return dateOf(dayAt(time));
}

/**
 * Today's date, unless a puzzle was left unfinished on its day, no longer ago than yesterday. A day
 * that counts for the streak already waits only through a short break.
 */
export function dateToShow({ daily, months, active }: Calendar & Attempts, now: number): string {
  const last = datedPuzzle(daily.puzzle);
  if (!last || !isBegun(daily) || solvedOn(months, last.date).includes(last.slot))
    return dateAt(now);
  const isOnBreak = active !== null && Math.abs(now - active.time) < BREAK_MS;
  if (ticksOn(months, last.date) & ON_TIME && !isOnBreak) return dateAt(now);
  const left = active ? dayAt(active.time) : dayOf(last.date);
  return Math.abs(dayAt(now) - left) <= 1 ? last.date : dateAt(now);
}

/** The calendar after work on one of the day's puzzles. */
export function afterWork({ months, active }: Calendar, now: number): Calendar {
  // Further east, the last work falls on a later date, by up to two days.
  const lost = active
    ? [1, 2].map((later) => dayOf(active.date) + later).filter((day) => day <= dayAt(active.time))
    : [];
  return {
    months: withTicks(
      months,
      lost.map((day) => [dateOf(day), SKIPPED]),
    ),
    active: { time: now, date: dateAt(now) },
  };
}

/** The days that count in the run that `date` is part of or can add to, and in the longest run. */
export function streaks(months: Months, date: string): { current: number; best: number } {
  const days = new Map(
    allTicks(months)
      .filter(([, ticks]) => ticks & (ON_TIME | SKIPPED))
      .map(([date, ticks]) => [dayOf(date), ticks & ON_TIME ? 1 : 0]),
  );
  const day = dayOf(date);
  let [current, best] = [0, 0];
  for (const first of days.keys()) {
    if (days.has(first - 1) || Number.isNaN(first)) continue;
    let [after, length] = [first, 0];
    for (; days.has(after); after++) length += days.get(after) ?? 0;
    if (first <= day && day <= after) current = length;
    best = Math.max(best, length);
  }
  return { current, best };
}

/** The streak that is alive: one that ended yesterday can still be added to. */
export function streaksAt(saved: Calendar & Attempts, now: number): ReturnType<typeof streaks> {
  const { months } = afterWork(saved, now);
  const today = streaks(months, dateAt(now));
  return today.current > 0 ? today : streaks(months, dateToShow(saved, now));
}
