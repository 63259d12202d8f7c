import type { ComponentChildren, VNode } from 'preact';
import { MOODS } from './moods';
import type { Outfit } from './outfits';
import type { Figure, Shape } from './shapes';
import './face.css';

export interface FaceProps {
  mood?: keyof typeof MOODS;
  /** For screen readers, if it shows something that the words beside it do not. */
  label?: string;
  /** Drawn on top, in a square of 100. */
  children?: ComponentChildren;
}

interface Props extends FaceProps {
  figure: Figure;
  outfit?: Outfit;
  /** Whose it is. */
  character?: number | string;
}

/** Draws one figure, and loads no other. `Face` knows them all. */
export function DrawnFace({
  figure,
  outfit,
  character,
  mood = 'smile',
  label,
  children,
}: Props): VNode {
  const { backdrop = figure.backdrop, pattern = [], hat, worn = [] } = outfit ?? {};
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

/** Shrinks a figure from its feet until a hat fits above it. */
function roomForHat({ brim = 0 }: Figure): string {
  const scale = Math.min(0.9, 69 / (96 - brim));
  return `translate(50 97) scale(${scale.toFixed(2)}) translate(-50 -96)`;
}

function drawn(shapes: Shape[]): VNode[] {
  return shapes.map(([path, fill, stroke, width = 4], at) => (
    <path key={at} d={path} fill={fill} stroke={stroke} stroke-width={width} />
  ));
}
