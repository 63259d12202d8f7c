import { useLayoutEffect, useState } from 'preact/hooks';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The date on this device's calendar, as `2027-01-31`. */
function today(): string {
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/** Today's date. It moves on when the person comes back to the tab, and never under their hands. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useLayoutEffect(() => {
    const refresh = (): void => setDate(today());
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);
  return date;
}

/** The days in a row that end on `date`, and the most there have ever been. */
export function streaks(days: string[], date: string): { current: number; best: number } {
  // A bare date is read as UTC, which has no short or long days.
  const times = [...new Set(days)].sort().map(Date.parse);
  const runs = new Map<number, number>();
  for (const time of times) runs.set(time, (runs.get(time - DAY_MS) ?? 0) + 1);
  return { current: runs.get(Date.parse(date)) ?? 0, best: Math.max(0, ...runs.values()) };
}
