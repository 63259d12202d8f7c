import { useSignal } from '../../base/signal';
import { dateAt, streaksAt } from './calendar';
import { progress } from './progress';
import { solvedOn } from './ticks';

export interface PuzzleSummary {
  /** How many of today's three are solved. */
  solved: number;
  /** The days in a row. It is still alive if yesterday was solved. */
  streak: number;
  bestStreak: number;
}

export function usePuzzleSummary(): PuzzleSummary {
  const saved = useSignal(progress);
  const now = Date.now();
  const { current, best } = streaksAt(saved, now);
  return { solved: solvedOn(saved.months, dateAt(now)).length, streak: current, bestStreak: best };
}
