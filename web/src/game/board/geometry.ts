import type { BySide, Move, Side, Square } from '../../base/generated/rules';

const FILES = 'abcde';
export const SIDES: Side[] = ['x', 'o'];

/** The squares as they lie on the screen: rank 5 first. */
export const ROWS: Square[][] = [5, 4, 3, 2, 1].map((rank) =>
  [...FILES].map((file) => `${file}${rank}`),
);

/** A place on the board, in squares from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

export function centerOf(square: Square): Point {
  return { x: FILES.indexOf(square.charAt(0)) + 0.5, y: 5.5 - Number(square.charAt(1)) };
}

export function squareAt({ x, y }: Point): Square | undefined {
  return ROWS[Math.floor(y)]?.[Math.floor(x)];
}

export function sideAt(pieces: BySide<Square[]>, square: Square): Side | undefined {
  return SIDES.find((side) => pieces[side].includes(square));
}

export function opponent(side: Side): Side {
  return side === 'x' ? 'o' : 'x';
}

/** The two ends of a move. A drop has no `from`. */
export function endsOf(move: Move): { from: Square | null; to: Square } {
  return { from: move.includes('-') ? move.slice(0, 2) : null, to: move.slice(-2) };
}

export function moveBetween(from: Square | null, to: Square): Move {
  return from ? `${from}-${to}` : to;
}
