// A day is a whole number: the days since 1970 in the device's calendar.

export const DAY_MS = 24 * 60 * 60 * 1000;

/** Dates are written `2027-01-31`. A bare one is read as UTC, which has no short or long days. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** A moment's day in the time zone that the device is in at present. */
export function dayAt(time: number): number {
  const local = new Date(time);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY_MS;
}
