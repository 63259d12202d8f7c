import type { VNode } from 'preact';
import type { Hand } from '../../base/generated/party';

const PLUS = 'M-14 0h10M-9-5v10';
/** Strokes and not text, so that they need no font and are no part of the name beside them. */
const STEPS = {
  start: `${PLUS}M3-5l5-4V9`,
  warnings: `${PLUS}M2-5c1-6 11-5 10 1-1 4-6 8-10 13h11`,
  hints: `${PLUS}M2-7c6-5 15 4 4 7 13 1 4 13-4 7`,
};
const FLAME = 'M1-15c1 8 10 10 10 19a11 10 0 0 1-22 0q0-5 4-9 0 4 3 5-1-9 5-15z';

/** +1, +2 or +3 for the steps of help, or a flame for pressure, at the corner of a `Face`. */
export function HandBadge({ hand }: { hand: Hand }): VNode | null {
  if (hand === 'none') return null;
  const isPressure = hand === 'pressure';
  return (
    <g data-badge={hand} transform="translate(85 15)" stroke="#fff" stroke-width="4">
      <circle r="22" fill={isPressure ? '#b02418' : '#2f7422'} stroke-width="3" />
      {isPressure ? (
        <path d={FLAME} fill="#ffc233" stroke="none" />
      ) : (
        <path d={STEPS[hand]} fill="none" />
      )}
    </g>
  );
}
