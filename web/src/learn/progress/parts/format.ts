import { DAY_MS, dayAt } from '../../../base/days';
import { formatDay } from '../../../words/dates';
import { t } from '../../../words/progress';

/** A moment's date, with its year once that could be mistaken. */
export function formatDate(time: number): string {
  return formatDay(
    dayAt(time),
    Math.abs(Date.now() - time) < 300 * DAY_MS ? 'short' : 'shortWithYear',
  );
}

export function formatPercent(value: number): string {
  return t('percent', { value: Math.round(value) });
}
