import type { Side } from '../../base/generated/rules';

/** The number of the move that makes `at` plies. As in a record, each pair of plies shares one. */
export function moveNumber(plies: { side: Side }[], at: number): number {
  return Math.ceil((at + Number(plies[0]?.side === 'o')) / 2);
}
