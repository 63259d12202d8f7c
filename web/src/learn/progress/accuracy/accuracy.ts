import type { OwnGame } from '../../../game/progress/history';
import type { Point } from '../parts/Graph';

/** The games over which accuracy is taken. One alone has only a handful of choices. */
const LATELY = 10;
/** Fewer games than this say nothing. */
const ENOUGH = 3;

/** A game with a real choice in it. Its `value` is the percentage kept over the games up to it. */
export interface AccuracyPoint extends Point {
  game: OwnGame;
  choices: number;
  kept: number;
}

/** The games that a trend follows: more in a long history, whose line would otherwise be all noise. */
export function spanOfTrend(games: OwnGame[]): number {
  return LATELY * Math.ceil(games.length / 200);
}

export function accuracyPoints(games: OwnGame[], span = LATELY): AccuracyPoint[] {
  const judged = games.flatMap((game) => {
    const { choices = 0, slips = [] } = game.appraisal ?? {};
    return choices > 0 ? { game, time: game.time, choices, kept: choices - slips.length } : [];
  });
  return judged.map((point, at) => {
    const recent = judged.slice(Math.max(0, at + 1 - span), at + 1);
    const total = (of: 'kept' | 'choices'): number => recent.reduce((sum, it) => sum + it[of], 0);
    return { ...point, value: (100 * total('kept')) / total('choices') };
  });
}

/** The recent accuracy, and its change from the games before those, where there are enough. */
export function recentAccuracy(
  points: Point[],
): { value: number; count: number; change?: number } | null {
  const after = (count: number): number | undefined =>
    count >= ENOUGH ? Math.round(points[count - 1]?.value ?? 0) : undefined;
  const [value, before] = [after(points.length), after(points.length - LATELY)];
  if (value === undefined) return null;
  const count = Math.min(LATELY, points.length);
  return { value, count, change: before === undefined ? undefined : value - before };
}
