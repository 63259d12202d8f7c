import { DAY_MS } from '../base/days';

const STYLES = {
  short: { day: 'numeric', month: 'short' },
  shortWithYear: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { day: 'numeric', month: 'long' },
  longWithYear: { day: 'numeric', month: 'long', year: 'numeric' },
  withWeekday: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
  initial: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Making one takes far longer than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** A day, in the language of the page. */
export function formatDay(day: number, style: keyof typeof STYLES): string {
  const { lang } = document.documentElement;
  const format =
    formats.get(lang + style) ??
    new Intl.DateTimeFormat(lang, { ...STYLES[style], timeZone: 'UTC' });
  formats.set(lang + style, format);
  return format.format(day * DAY_MS);
}
