import type { ComponentChildren, VNode } from 'preact';
import { characterAt } from './faces/characters';
import { MASCOTS, type Mascot } from './faces/mascots';
import { MOODS } from './faces/moods';
import { OUTFITS, type Outfit, roomForHat } from './faces/outfits';
import type { Figure, Shape } from './faces/shapes';
import { SNACKS } from './faces/snacks';
import './faces/face.css';

export type Mood = keyof typeof MOODS;

interface Props {
  /** A guest's is a number from 0 to 63. */
  character: number | Mascot;
  mood?: Mood;
  /** For screen readers, if it shows something that the words beside it do not. */
  label?: string;
  /** Drawn on top, in a square of 100. */
  children?: ComponentChildren;
}

/**
 * A snack with a face, to know a guest by. Their name must stand beside it. It needs no styles but
 * for its size and movement, so it can be copied onto a canvas.
 */
export function Face({ character, mood = 'smile', label, children }: Props): VNode {
  const [figure, { backdrop = figure.backdrop, pattern, hat, worn = [] }] = dressed(character);
  return (
    <svg
      class="face"
      viewBox="-4 -4 108 108"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      data-character={character}
      data-mood={mood}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <circle cx="50" cy="50" r="54" fill={backdrop} />
      {drawn(pattern)}
      <g class="face-moves">
        <g transform={hat && roomForHat(figure)}>
          {drawn(figure.shapes)}
          {hat && <g transform={`translate(50 ${figure.brim}) rotate(-7)`}>{drawn(hat)}</g>}
          <g transform={`translate(50 ${figure.eyes})`}>{drawn([...worn, ...MOODS[mood]])}</g>
        </g>
      </g>
      {children}
    </svg>
  );
}

function dressed(character: number | Mascot): [Figure, Outfit] {
  if (typeof character === 'string') return [MASCOTS[character], OUTFITS.plain];
  const { snack, outfit } = characterAt(character);
  return [SNACKS[snack], OUTFITS[outfit]];
}

function drawn(shapes: Shape[]): VNode[] {
  return shapes.map(([path, fill, stroke, width = 4], at) => (
    <path key={at} d={path} fill={fill} stroke={stroke} stroke-width={width} />
  ));
}
