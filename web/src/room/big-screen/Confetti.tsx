import type { VNode } from 'preact';
import { type Look, Piece } from '../../ui/Piece';

const CHIPS = Array.from({ length: 18 }, (_, at) => at);
/** Steps of the golden ratio spread the chips evenly, yet in no visible pattern. */
const GOLDEN = 0.618;

/** A burst of the winner's chips, or of both kinds. */
export function Confetti({ look }: { look?: Look }): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {CHIPS.map((at) => (
        <span key={at} style={{ '--around': at / CHIPS.length, '--far': (at * GOLDEN) % 1 }}>
          <Piece look={look ?? (at % 2 ? 'gold' : 'blue')} />
        </span>
      ))}
    </div>
  );
}
