import type { GameSpec } from '../../base/generated/engine';
import type { BySide, Side, Square } from '../../base/generated/rules';
import { endsOf, opponent, ROWS } from './geometry';

/** Where the pieces stand after moves that the engine has accepted. It judges nothing. */
export function piecesAfter({ start = '', moves }: GameSpec): BySide<Square[]> {
  const [ranks = '', first] = start.split(' ');
  const marks = ranks.replace(/\//g, '');
  const startOf = (side: Side): Square[] => ROWS.flat().filter((_, at) => marks[at] === side);
  const pieces = { x: startOf('x'), o: startOf('o') };
  let side: Side = first === 'o' ? 'o' : 'x';
  for (const move of moves) {
    const { from, to } = endsOf(move);
    pieces[side] = [...pieces[side].filter((square) => square !== from), to];
    side = opponent(side);
  }
  return pieces;
}
