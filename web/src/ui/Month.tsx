import type { VNode } from 'preact';
import { dateOf, dayOf } from '../base/days';
import { t } from '../words/calendar';
import { formatDay } from '../words/dates';
import { Button } from './Button';
import { Icon } from './Icon';
import './month.css';

/** The day 4 was a Monday. */
const mondayOf = (day: number): number => 4 + 7 * Math.floor((day - 4) / 7);
const weekFrom = (monday: number): number[] => Array.from({ length: 7 }, (_, at) => monday + at);

/** The first day of the month that a day is in, and the first of the next. */
export function monthAround(day: number): [number, number] {
  const firstOf = (within: number): number => dayOf(`${dateOf(within).slice(0, 8)}01`);
  return [firstOf(day), firstOf(firstOf(day) + 31)];
}

interface Props {
  /** Any day of the month. */
  shown: number;
  note?: string;
  /** Where the arrows lead, if anywhere. */
  earlier: number | null;
  later: number | null;
  onTurn: (day: number) => void;
  /** Draws a day as an element of class `day`, and `played` if it is to be gold. */
  cell: (day: number, number: number) => VNode;
}

/** A month of a calendar. */
export function Month({ shown, note, earlier, later, onTurn, cell }: Props): VNode {
  const [first, next] = monthAround(shown);
  const mondays = [0, 1, 2, 3, 4, 5].map((week) => mondayOf(first) + 7 * week);
  const arrow = (to: number | null, way: 'previous' | 'next'): VNode => (
    <Button label={t(way)} repeats disabled={to === null} onClick={() => onTurn(to ?? shown)}>
      <Icon name={way} />
    </Button>
  );
  return (
    <div class="month">
      {arrow(earlier, 'previous')}
      <h2 id="month" aria-live="polite">
        {formatDay(first, 'month')} {note && <small class="soft">{note}</small>}
      </h2>
      {arrow(later, 'next')}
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
                  <td key={day}>{day >= first && day < next && cell(day, day - first + 1)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
