import type { VNode } from 'preact';
import type { Goal, Move, Square } from '../../base/generated/rules';
import { centerOf, endsOf } from './geometry';

/** Something drawn over the squares and under the pieces. */
export interface Drawing {
  form: 'line' | 'outline' | 'arrow' | 'ring';
  squares: Square[];
  /** Green for a win or a good move, dashed gray for a near miss, red for a danger. */
  tone: 'good' | 'miss' | 'danger';
}

export function drawingOf({ shape, squares }: Goal, tone: Drawing['tone']): Drawing {
  const isSquare = shape.kind === 'square' || shape.kind === 'tilted';
  return { form: isSquare ? 'outline' : 'line', squares, tone };
}

/** An arrow for a slide, and a ring for a drop. */
export function drawingOfMove(move: Move, tone: Drawing['tone']): Drawing {
  const { from, to } = endsOf(move);
  return from
    ? { form: 'arrow', squares: [from, to], tone }
    : { form: 'ring', squares: [to], tone };
}

function pathOf({ form, squares }: Drawing): string {
  const points = squares.map(centerOf);
  const through = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  if (form === 'ring') return `${through}m-.3 0a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0`;
  const [from, to] = points.slice(-2);
  if (form !== 'arrow' || !from || !to) return form === 'outline' ? `${through}Z` : through;
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number): string =>
    `${to.x - 0.3 * Math.cos(heading + turn)} ${to.y - 0.3 * Math.sin(heading + turn)}`;
  return `${through}M${barb(0.6)}L${to.x} ${to.y}L${barb(-0.6)}`;
}

export function Drawings({ drawings }: { drawings: Drawing[] }): VNode {
  // Two pieces may threaten the same shape, which is drawn once.
  const distinct = new Map(drawings.map((it) => [`${it.tone} ${it.squares}`, it]));
  return (
    <svg class="drawings" viewBox="0 0 5 5" aria-hidden="true">
      {[...distinct].map(([key, drawing]) => (
        <path
          key={key}
          class={`${drawing.form} ${drawing.tone}`}
          data-squares={drawing.squares.join(' ')}
          d={pathOf(drawing)}
          pathLength={drawing.tone === 'good' ? 1 : undefined}
        />
      ))}
    </svg>
  );
}
