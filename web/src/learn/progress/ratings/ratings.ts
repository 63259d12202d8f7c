import type { Anchor, Rating } from '../../../base/generated/engine';
import { b } from '../../../words/bots';
import { t } from '../../../words/progress';
import type { Point } from '../parts/Graph';

/** The results over which a change is recent. */
const LATELY = 10;
/** Within so many points of a bot, games against it are about even. */
const LEVEL = 25;

/** A result, and where it left the rating. The first one has nothing to differ from. */
export interface RatingPoint<Result> extends Point {
  result: Result;
  change: number | null;
}

export function ratingPoints<Result extends { time: number; rating?: Rating }>(
  results: Result[],
): RatingPoint<Result>[] {
  const points: RatingPoint<Result>[] = [];
  for (const result of results) {
    if (!result.rating) continue;
    const [{ value }, before] = [result.rating, points[points.length - 1]];
    points.push({ result, time: result.time, value, change: before ? value - before.value : null });
  }
  return points;
}

/** How far the rating has moved lately, and in how many results. */
export function recentChange(points: Point[]): { by: number; count: number } | null {
  const count = Math.min(LATELY, points.length - 1);
  const [before, now] = [points[points.length - 1 - count], points[points.length - 1]];
  return before && now && count > 0 ? { by: now.value - before.value, count } : null;
}

/** Where a rating stands among the bots, who come from the mildest. */
export function describeStanding({ value }: Rating, anchors: Anchor[]): string {
  const level = anchors.find(({ rating }) => Math.abs(rating - value) <= LEVEL);
  if (level) return t('rating.level', { name: b(level.level) });
  const passed = anchors.filter(({ rating }) => rating < value).length;
  const [lower, upper] = [anchors[passed - 1], anchors[passed]].map((it) => it && b(it.level));
  if (lower && upper) return t('rating.between', { lower, upper });
  if (lower) return t('rating.above', { name: lower });
  return upper ? t('rating.below', { name: upper }) : '';
}
