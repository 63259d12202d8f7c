import type { VNode } from 'preact';
import { dateOf, dayOf } from '../../../base/days';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import { sentences } from '../../../words/joining';
import { t } from '../../../words/progress';
import { formatDay } from '../parts/format';
import { type Days, describeActivity } from './days';
import './days.css';

/** The day 4 was a Monday. */
const mondayOf = (day: number): number => 4 + 7 * Math.floor((day - 4) / 7);
const firstOfMonth = (day: number): number => dayOf(`${dateOf(day).slice(0, 8)}01`);
const weekFrom = (monday: number): number[] => Array.from({ length: 7 }, (_, at) => monday + at);

interface Props {
  days: Days;
  today: number;
  picked: number;
  onPick: (day: number) => void;
}

/** The month of the picked day. Its arrows lead to the nearest days that have something to show. */
export function Month({ days, today, picked, onPick }: Props): VNode {
  const first = firstOfMonth(picked);
  const next = firstOfMonth(first + 31);
  const known = [today, ...days.keys()];
  const earlier = Math.max(...known.filter((day) => day < first));
  const later = Math.min(...known.filter((day) => day >= next));
  const mondays = [0, 1, 2, 3, 4, 5].map((week) => mondayOf(first) + 7 * week);

  const cell = (day: number): VNode | null => {
    if (day < first || day >= next) return null;
    const [activity, number] = [days.get(day), day - first + 1];
    const marks = classes('day', activity && 'played', day === today && 'today');
    if (!activity) return <span class={marks}>{number}</span>;
    return (
      <button
        type="button"
        class={marks}
        aria-label={sentences(formatDay(day, 'long'), describeActivity(activity))}
        aria-pressed={day === picked}
        aria-current={day === today ? 'date' : undefined}
        data-repeats
        onClick={() => onPick(day)}
      >
        {number}
      </button>
    );
  };
  const arrow = (to: number, icon: 'previous' | 'next', label: string): VNode => (
    <Button label={label} repeats disabled={!Number.isFinite(to)} onClick={() => onPick(to)}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <div class="month">
      {arrow(earlier, 'previous', t('days.earlier'))}
      <h3 id="month" aria-live="polite">
        {formatDay(first, 'month')}
      </h3>
      {arrow(later, 'next', t('days.later'))}
      <table aria-labelledby="month">
        <thead>
          <tr>
            {weekFrom(mondayOf(first)).map((day) => (
              <th key={day} scope="col">
                <span aria-hidden="true">{formatDay(day, 'initial')}</span>
                <span class="unseen">{formatDay(day, 'weekday')}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {mondays
            .filter((monday) => monday < next)
            .map((monday) => (
              <tr key={monday}>
                {weekFrom(monday).map((day) => (
                  <td key={day}>{cell(day)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
