import { useMemo } from 'preact/hooks';
import { dayAt, dayOf } from '../../../base/days';
import { useSignal } from '../../../base/signal';
import {
  type OwnGame,
  ownGames,
  type PuzzleResult,
  puzzleResults,
} from '../../../game/progress/history';
import { type PracticeDay, practice } from '../../../game/progress/practice';
import { listed } from '../../../words/joining';
import { t } from '../../../words/progress';
import { progress } from '../../puzzles/progress';
import { allTicks, ON_TIME } from '../../puzzles/ticks';

/** What was played on one day. */
export interface Activity {
  games: OwnGame[];
  puzzles: PuzzleResult[];
  /** The day's own puzzle was solved, which is known for longer than its result is kept. */
  hasDaily?: boolean;
  practice?: PracticeDay;
}

/** Only the days on which something was played. */
export type Days = Map<number, Activity>;

export function useDays(): Days {
  const { games } = useSignal(ownGames);
  const { results } = useSignal(puzzleResults);
  const practiced = useSignal(practice).days;
  const { months } = useSignal(progress);
  return useMemo(() => {
    const days: Days = new Map();
    const on = (day: number): Activity => {
      const activity = days.get(day) ?? { games: [], puzzles: [] };
      days.set(day, activity);
      return activity;
    };
    for (const game of games) on(dayAt(game.time)).games.push(game);
    for (const result of results) on(dayAt(result.time)).puzzles.push(result);
    for (const answers of practiced) on(answers.day).practice = answers;
    for (const [date, ticks] of allTicks(months)) {
      if (ticks & ON_TIME && !Number.isNaN(dayOf(date))) on(dayOf(date)).hasDaily = true;
    }
    return days;
  }, [games, results, practiced, months]);
}

/** The run of days with any play, up to today. It is still alive if only today is missing. */
export function describeRun(days: Days, today: number): string {
  const last = days.has(today) ? today : today - 1;
  let count = 0;
  while (days.has(last - count)) count++;
  return count > 1 ? t('days.run', { count }) : t('days.start');
}

export function describeActivity({ games, puzzles, hasDaily, practice }: Activity): string {
  const tried = puzzles.length || Number(hasDaily ?? false);
  const parts = [
    games.length > 0 && t('days.games', { count: games.length }),
    tried > 0 && t('days.puzzles', { count: tried }),
    practice && t('days.practice'),
  ];
  return listed(parts.flatMap((part) => part || []));
}
