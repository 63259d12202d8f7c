// A bounded list of results, in which each rating follows from the one before.

import type { Encounter, Rating } from '../../base/generated/engine';

export interface Entry {
  id: string;
  /** Milliseconds since 1970, by the device's clock, which may be wrong. */
  time: number;
  /** Its place in the list, where `time` would put it before an entry that it came after. */
  order?: number;
  /** The rating after it, if it was rated. */
  rating?: Rating;
}

/** What is left of the entries that there was no room for. */
export interface Dropped {
  /** The place of the last of them. */
  order: number;
  rating: Rating | null;
}

export interface Ledger<T extends Entry> {
  /** The oldest first. */
  entries: T[];
  dropped: Dropped | null;
}

/** A ledger in storage. */
export interface Book<T extends Entry> {
  /** As it is now, whatever another tab has just done. */
  read(): Ledger<T>;
  write(ledger: Ledger<T>): void;
  /** What an entry means for the rating: `null` for nothing, and `undefined` while it is unknown. */
  encounterIn(entry: T): Encounter | null | undefined;
}

export interface Bounds {
  entries: number;
  letters: number;
}

/** In the year 5138. A clock may say anything, and a time must still make a date. */
export const LATEST_TIME = 1e14;

export function orderOf({ time, order }: Entry): number {
  return order ?? time;
}

/** The time and the place of an entry that comes after all of these. */
export function stampAfter(
  { entries, dropped }: Ledger<Entry>,
  clock: number,
): Pick<Entry, 'time' | 'order'> {
  const time = Math.min(Math.max(0, clock), LATEST_TIME);
  const last = entries[entries.length - 1];
  const taken = last ? orderOf(last) : (dropped?.order ?? -1);
  return time > taken ? { time } : { time, order: taken + 1 };
}

export function lastRating({ entries, dropped }: Ledger<Entry>): Rating | null {
  return entries.reduce((last, { rating }) => rating ?? last, dropped?.rating ?? null);
}

export function unrated<T extends Entry>(entry: T): T {
  return entry.rating ? { ...entry, rating: undefined } : entry;
}

/** The entries without the ratings from one on, which are then worked out again. */
export function unratedFrom<T extends Entry>(entries: T[], first: number): T[] {
  return entries.map((entry, at) => (at < first ? entry : unrated(entry)));
}

/** Drops the oldest entries that are out of bounds, and keeps the rating that they led to. */
export function bounded<T extends Entry>(ledger: Ledger<T>, most: Bounds): Ledger<T> {
  let letters = 0;
  const entries = ledger.entries
    .slice(-most.entries)
    .reverse()
    .filter((entry) => {
      letters += JSON.stringify(entry).length + 1;
      return letters <= most.letters;
    })
    .reverse();
  const gone = ledger.entries.slice(0, ledger.entries.length - entries.length);
  const last = gone[gone.length - 1];
  if (!last) return ledger;
  const rating = lastRating({ ...ledger, entries: gone });
  return { entries, dropped: { order: orderOf(last), rating } };
}
