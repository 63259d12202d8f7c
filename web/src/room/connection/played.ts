import type { PlayedMove, TableView } from '../../base/generated/party';
import type { BySide, Move, Side, Square } from '../../base/generated/rules';
import { endsOf, moveBetween, opponent, ROWS, sideAt } from '../../game/board/geometry';
import { patched } from './patch';

/** By their numbers in the protocol: `a1`, `b1` … `e5`. */
const SQUARES = [...ROWS].reverse().flat();

function positionOf(pieces: BySide<Square[]>, turn: Side): string {
  const ranks = ROWS.map((row) => row.map((square) => sideAt(pieces, square) ?? '.').join(''));
  return `${ranks.join('/')} ${turn}`;
}

function movesFrom(from: Square | null, set = 0): Move[] {
  return SQUARES.filter((_, bit) => set & (1 << bit)).map((to) => moveBetween(from, to));
}

/** The table after a `played`, by the steps in `docs/protocol.md`. */
export function afterMove(table: TableView, played: PlayedMove): TableView {
  const { at, plies, view } = table;
  const { move, to: sets, tension, patch } = played;
  const { from, to } = endsOf(move);
  const [side, turn] = [view.turn, opponent(view.turn)];
  const own = SQUARES.filter((it) => it === to || (it !== from && view.pieces[side].includes(it)));
  const pieces = { ...view.pieces, [side]: own };
  const origins = view.in_hand[turn] > 0 ? [null] : pieces[turn];
  const made = {
    ...table,
    at: { ...at, ply: at.ply + 1 },
    plies: [...plies, { move, side, chooser: view.chooser }],
    tension,
    view: {
      ...view,
      ply: view.ply + 1,
      last: move,
      pieces,
      in_hand: { ...view.in_hand, [side]: view.in_hand[side] - (from ? 0 : 1) },
      turn,
      chooser: opponent(view.chooser),
      position: positionOf(pieces, turn),
      legal: origins.flatMap((origin, index) => movesFrom(origin, sets[index])),
    },
  };
  return patched(made, patch);
}
