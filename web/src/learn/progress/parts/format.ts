import { dayAt } from '../../../base/days';
import { t } from '../../../words/progress';

const DAY_MS = 24 * 60 * 60 * 1000;

const STYLES = {
  short: { day: 'numeric', month: 'short' },
  dated: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
  initial: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Making one takes far longer than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function formatDay(day: number, style: keyof typeof STYLES): string {
  const { lang } = document.documentElement;
  const format =
    formats.get(lang + style) ??
    new Intl.DateTimeFormat(lang, { ...STYLES[style], timeZone: 'UTC' });
  formats.set(lang + style, format);
  return format.format(day * DAY_MS);
}

/** A moment's date, with its year once that could be mistaken. */
export function formatDate(time: number): string {
  return formatDay(dayAt(time), Math.abs(Date.now() - time) < 300 * DAY_MS ? 'short' : 'dated');
}

export function formatPercent(value: number): string {
  return t('percent', { value: Math.round(value) });
}
