import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const TICK_MS = 200;
/** The two clocks differ by less than this from rounding alone. */
const SLACK_MS = 1000;

export interface Countdown {
  /** Whole seconds, rounded up. */
  seconds: number;
  /** Looks at the clock, less any `penalty`, and says whether time remains. */
  check: (penalty?: number) => boolean;
}

/**
 * Counts `ms` down while it `runs`. The steady clock may stand still while a phone sleeps, and the
 * calendar's clock may be set back, so whichever has gone further counts.
 */
export function useCountdown(ms: number, runs: boolean): Countdown {
  const clock = useRef({ left: ms, runs: false, steady: 0, wall: 0 });
  const [seconds, setSeconds] = useState(ms / 1000);
  function check(penalty = 0): boolean {
    const last = clock.current;
    const [steady, wall] = [performance.now(), Date.now()];
    const [ticked, dated] = [steady - last.steady, wall - last.wall];
    const passed = dated > ticked + SLACK_MS ? dated : ticked;
    const left = Math.max(0, last.left - penalty - (last.runs ? passed : 0));
    clock.current = { ...last, left, steady, wall };
    setSeconds(Math.ceil(left / 1000));
    return left > 0;
  }
  useLayoutEffect(() => {
    check();
    clock.current.runs = runs;
    const timer = setInterval(() => check(), TICK_MS);
    return () => clearInterval(timer);
  }, [runs]);
  return { seconds, check };
}
