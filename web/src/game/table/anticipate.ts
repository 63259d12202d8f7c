import type { Move, View } from '../../base/generated/rules';
import { endsOf } from '../board/geometry';

/**
 * The view to show between a legal move and the engine's word on it: the piece has moved, and
 * nothing else is claimed. It has no legal moves, so the board waits.
 */
export function anticipate(view: View, move: Move): View {
  const { from, to } = endsOf(move);
  const { turn, pieces, in_hand } = view;
  return {
    ...view,
    ply: view.ply + 1,
    pieces: { ...pieces, [turn]: [...pieces[turn].filter((square) => square !== from), to] },
    in_hand: { ...in_hand, [turn]: in_hand[turn] - (from ? 0 : 1) },
    last: move,
    legal: [],
    near_miss: null,
  };
}
