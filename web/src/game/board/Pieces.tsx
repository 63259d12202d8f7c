import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { BySide, Side, Square } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import { type Look, Piece } from '../../ui/Piece';
import { centerOf, type Point, SIDES } from './geometry';

/** A piece under the pointer: from a square, or from the hand. */
export interface Held {
  side: Side;
  from: Square | null;
  at: Point;
}

interface Props {
  pieces: BySide<Square[]>;
  looks: BySide<Look>;
  /** The winning pieces. The others fade. */
  winners?: Square[];
  held?: Held | null;
}

/**
 * Gives each piece the slot that it had in the last position, and a piece that has moved the slot
 * that it left. A slot is one element, so the browser animates the change.
 */
function follow(slots: (Square | null)[], squares: Square[]): (Square | null)[] {
  const arrivals = squares.filter((square) => !slots.includes(square));
  const kept = slots.map((square) => {
    if (square === null) return null;
    return squares.includes(square) ? square : (arrivals.shift() ?? null);
  });
  return [...kept.map((square) => square ?? arrivals.shift() ?? null), ...arrivals];
}

function placed({ x, y }: Point): Record<string, string> {
  return { transform: `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%)` };
}

export function Pieces({ pieces, looks, winners, held }: Props): VNode {
  const slots = useRef<BySide<(Square | null)[]>>({ x: [], o: [] }).current;
  const drawn = SIDES.flatMap((side) => {
    slots[side] = follow(slots[side], pieces[side]);
    return slots[side].map((square, slot) => ({ side, square, key: `${side}${slot}` }));
  });
  return (
    <div class="pieces">
      {drawn.map(
        ({ side, square, key }) =>
          square && (
            <div
              key={key}
              class={classes(
                'placed',
                held?.from === square && 'held',
                winners && (winners.includes(square) ? 'winner' : 'faded'),
              )}
              data-piece={square}
              data-look={looks[side]}
              style={placed(held?.from === square ? held.at : centerOf(square))}
            >
              <Piece look={looks[side]} />
            </div>
          ),
      )}
      {held?.from === null && (
        <div class="placed held" style={placed(held.at)}>
          <Piece look={looks[held.side]} />
        </div>
      )}
    </div>
  );
}
