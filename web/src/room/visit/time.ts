import { useLayoutEffect, useState } from 'preact/hooks';
import type { ClockView, Countdown } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';

const TICK_MS = 200;

/** The milliseconds that a side has, `elapsed` milliseconds after the reading arrived. */
export function timeLeft({ left, running, free }: ClockView, side: Side, elapsed: number): number {
  const spent = running === side ? Math.max(0, elapsed - free) : 0;
  return Math.max(0, left[side] - spent);
}

/** As `0:42`. It rounds up, so that `0:00` means that time is out. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The milliseconds since `heard`. While `ticking` it redraws its component, so keep that small. */
export function useElapsed(heard: number, ticking: boolean): number {
  const [, redraw] = useState(0);
  useLayoutEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => redraw(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);
  return Math.max(0, performance.now() - heard);
}

/** The milliseconds left of a countdown that arrived at `heard`, kept up to date. */
export function useCountdown(countdown: Countdown | null, heard: number): number | null {
  const elapsed = useElapsed(heard, countdown?.running ?? false);
  return countdown && Math.max(0, countdown.left - (countdown.running ? elapsed : 0));
}
