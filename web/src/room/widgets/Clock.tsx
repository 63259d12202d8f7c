import type { VNode } from 'preact';
import type { Side } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import type { LiveTable } from '../connection/state';
import { formatTime, timeLeft, useElapsed } from '../visit/time';
import './clock.css';

const LOW_MS = 10_000;

/** One player's clock, if the game has clocks. */
export function Clock({ table, side }: { table: LiveTable; side: Side }): VNode | null {
  const { clock, heard } = table;
  const isRunning = clock?.running === side;
  const elapsed = useElapsed(heard, isRunning);
  if (!clock) return null;
  const left = timeLeft(clock, side, elapsed);
  return (
    <span
      class={classes('clock', isRunning && 'running', left <= LOW_MS && 'low')}
      role="timer"
      translate={false}
    >
      {formatTime(left)}
    </span>
  );
}
