import type { VNode } from 'preact';
import { Piece } from '../../ui/Piece';
import type { SeatView } from './seats';

/** A player's piece, held by their character if they have one. */
export function Portrait({ look, face }: Pick<SeatView, 'look' | 'face'>): VNode {
  if (!face) return <Piece look={look} />;
  return (
    <span class="portrait">
      {face}
      <Piece look={look} />
    </span>
  );
}
