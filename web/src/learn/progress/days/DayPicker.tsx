import type { VNode } from 'preact';
import { classes } from '../../../ui/classes';
import { Month, monthAround } from '../../../ui/Month';
import { formatDay } from '../../../words/dates';
import { sentences } from '../../../words/joining';
import { type Days, describeActivity } from './days';

interface Props {
  days: Days;
  today: number;
  picked: number;
  onPick: (day: number) => void;
}

/** The month of the picked day. Its arrows lead to the nearest days that have something to show. */
export function DayPicker({ days, today, picked, onPick }: Props): VNode {
  const [first, next] = monthAround(picked);
  const known = [today, ...days.keys()].sort((a, b) => a - b);

  function cell(day: number, number: number): VNode {
    const activity = days.get(day);
    const marks = classes('day', activity && 'played', day === today && 'today');
    if (!activity) return <span class={marks}>{number}</span>;
    return (
      <button
        type="button"
        class={marks}
        aria-label={sentences(formatDay(day, 'withWeekday'), describeActivity(activity))}
        aria-pressed={day === picked}
        aria-current={day === today ? 'date' : undefined}
        data-repeats
        onClick={() => onPick(day)}
      >
        {number}
      </button>
    );
  }
  return (
    <Month
      shown={picked}
      earlier={known.filter((day) => day < first).pop() ?? null}
      later={known.find((day) => day >= next) ?? null}
      onTurn={onPick}
      cell={cell}
    />
  );
}
