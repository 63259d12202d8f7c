// A device's date can repeat, go back or skip a day, with travel or with a clock that is set.

import { type Attempts, attemptAt, isBegun } from './attempts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Dates are written `2027-01-31`. */
export interface Calendar {
  /** The dates whose puzzles were solved. */
  days: string[];
  /** The dates lost to travel east, which break no streak. */
  skipped: string[];
  /** When a daily puzzle was last worked on, and the device's date then. */
  active: { time: number; date: string } | null;
}

/** A bare date is read as UTC, which has no short or long days. */
const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** A moment's day in the time zone that the device is in at present. */
function dayAt(time: number): number {
  const local = new Date(time);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY_MS;
}

export function dateAt(time: number): string {
  return dateOf(dayAt(time));
}

export function dateAfter(date: string): string {
  return dateOf(dayOf(date) + 1);
}

/** Today's date, unless the puzzle of `shown` was left unfinished no longer ago than yesterday. */
export function dateToShow(shown: string, saved: Calendar & Attempts, now: number): string {
  const isUnfinished = isBegun(attemptAt(shown, saved)) && !saved.days.includes(shown);
  const left = saved.active ? dayAt(saved.active.time) : dayOf(shown);
  return isUnfinished && Math.abs(dayAt(now) - left) <= 1 ? shown : dateAt(now);
}

/** The calendar after work on a daily puzzle, which may have solved that of a date. */
export function afterWork({ days, skipped, active }: Calendar, now: number, solved?: string) {
  // Further east, the last work falls on a later date, by up to two days.
  const lost = active
    ? [1, 2].map((later) => dayOf(active.date) + later).filter((day) => day <= dayAt(active.time))
    : [];
  return {
    days: solved ? [...new Set([...days, solved])] : days,
    skipped: [...skipped, ...lost.map(dateOf)],
    active: { time: now, date: dateAt(now) },
  };
}

/** The days solved in the run that `date` is part of, and in the longest run. */
export function streaks({ days, skipped }: Calendar, date: string) {
  const solved = new Set(days.map(dayOf));
  const unbroken = new Set([...solved, ...skipped.map(dayOf)].filter(Number.isFinite));
  const runs = [...unbroken]
    .filter((day) => !unbroken.has(day - 1))
    .map((first) => {
      const run: number[] = [];
      for (let day = first; unbroken.has(day); day++) if (solved.has(day)) run.push(day);
      return run;
    });
  return {
    current: runs.find((run) => run.includes(dayOf(date)))?.length ?? 0,
    best: Math.max(0, ...runs.map((run) => run.length)),
  };
}
