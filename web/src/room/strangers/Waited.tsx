import type { VNode } from 'preact';
import { formatTime, useElapsed } from '../visit/time';

/** The time in line so far. */
export function Waited({ since }: { since: number }): VNode {
  const seconds = Math.floor(useElapsed(since, true) / 1000);
  return (
    <span class="waited" role="timer" translate={false}>
      {formatTime(seconds * 1000)}
    </span>
  );
}
