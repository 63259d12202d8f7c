import type { Value } from '../../base/generated/engine';
import type { Side } from '../../base/generated/rules';

/** So many plies as people count them: the moves of the side that has the first. */
export function fullMoves(plies: number): number {
  return Math.ceil(plies / 2);
}

/** The winner's moves until the end. */
export function movesToWin(value: Value): number {
  return value.result === 'draw' ? 0 : fullMoves(value.plies);
}

/** The number of the move that makes `at` plies. As in a record, each pair of plies shares one. */
export function moveNumber(plies: { side: Side }[], at: number): number {
  return fullMoves(at + Number(plies[0]?.side === 'o'));
}
