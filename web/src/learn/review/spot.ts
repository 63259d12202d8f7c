import type { Review, ReviewedMove } from '../../base/generated/engine';
import { toQuery } from '../../game/record/links';
import type { Played } from '../../game/record/played';
import { movesToWin } from '../../game/table/counting';

/** A place in a review. It lives in the URL, so that Back and a reload return to it. */
export interface Spot {
  /** How many moves have been played. The last of them is the one discussed. */
  at: number;
  /** Whether the board shows the better move in its place. */
  better: boolean;
}

export function spotLink(played: Played, { at, better }: Spot): string {
  return `#/review?${toQuery(played, { at: `${at}`, better: better ? '1' : undefined })}`;
}

/** The spot that a link names. Without one, a review opens at the deciding move, or else the end. */
export function spotIn(query: URLSearchParams, review: Review): Spot {
  const { moves, deciding } = review;
  const at = Number(query.get('at') ?? Number.NaN);
  if (Number.isInteger(at) && at >= 0 && at <= moves.length) {
    return { at, better: query.get('better') === '1' && Boolean(moves[at - 1]?.why) };
  }
  return deciding === null ? { at: moves.length, better: false } : spotAt(review, deciding + 1);
}

/** A move's spot, turned to whichever of its reasons is easier to see. */
export function spotAt({ moves }: Review, at: number): Spot {
  const move = moves[at - 1];
  return { at, better: Boolean(move?.mistake && move.why?.reasons[0]?.winner === move.chooser) };
}

/** The spot with most to teach: the last mistake, or else the move that gave away most time. */
export function keySpot(review: Review): Spot | null {
  if (review.deciding !== null) return spotAt(review, review.deciding + 1);
  const costs = review.moves.map(costOf);
  const worst = Math.max(0, ...costs);
  return worst > 0 ? { at: costs.lastIndexOf(worst) + 1, better: true } : null;
}

function costOf({ mistake, why, before, value }: ReviewedMove): number {
  if (mistake) return Number.POSITIVE_INFINITY;
  return why ? Math.abs(movesToWin(before) - movesToWin(value)) : 0;
}
