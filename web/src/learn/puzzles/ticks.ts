/**
 * What happened on each date. A month, such as `2027-01`, has a digit in base 32 for each of its
 * days, which is the sum of that day's ticks.
 */
export type Months = Record<string, string>;

/** One of a date's puzzles: the released daily one is 0, and then come the others, easier first. */
export type Slot = 0 | 1 | 2;
export const SLOTS = [0, 1, 2] as const;

/** The tick for a solved puzzle. */
export const tickOf = (slot: Slot): number => 1 << slot;
/** The date counts for the streak. */
export const ON_TIME = 8;
/** The date was lost to travel east, and breaks no streak. */
export const SKIPPED = 16;

/** A hundred years, in about 50 KB. */
const MONTHS_KEPT = 1200;

export function isMonths(value: unknown): value is Months {
  const isMonth = ([month, days]: [string, unknown]): boolean =>
    /^\d{4}-\d\d$/.test(month) && typeof days === 'string' && /^[\da-v]{0,31}$/.test(days);
  return value instanceof Object && Object.entries(value).every(isMonth);
}

/** Dates are written `2027-01-31`. */
export function ticksOn(months: Months, date: string): number {
  return Number.parseInt(months[date.slice(0, 7)]?.[Number(date.slice(8)) - 1] ?? '0', 32);
}

export function solvedOn(months: Months, date: string): Slot[] {
  return SLOTS.filter((slot) => ticksOn(months, date) & tickOf(slot));
}

/** Every date that has ticks, and their sum. */
export function allTicks(months: Months): [string, number][] {
  return Object.entries(months)
    .flatMap(([month, days]) => [...days].map((_, at) => `${month}-${`0${at + 1}`.slice(-2)}`))
    .map((date): [string, number] => [date, ticksOn(months, date)])
    .filter(([, ticks]) => ticks > 0);
}

export function withTicks(months: Months, added: [date: string, ticks: number][]): Months {
  const next = { ...months };
  for (const [date, ticks] of added) {
    if (!/^\d{4}-\d\d-(0[1-9]|[12]\d|3[01])$/.test(date)) continue;
    const [month, day] = [date.slice(0, 7), Number(date.slice(8))];
    const days = [...(next[month] ?? '').padEnd(day, '0')];
    days[day - 1] = (ticksOn(next, date) | ticks).toString(32);
    next[month] = days.join('');
  }
  return Object.fromEntries(Object.entries(next).sort().slice(-MONTHS_KEPT));
}
