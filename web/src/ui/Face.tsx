import type { VNode } from 'preact';
import { characterAt } from './faces/characters';
import { DrawnFace, type FaceProps } from './faces/DrawnFace';
import { MASCOTS, type Mascot } from './faces/mascots';
import type { MOODS } from './faces/moods';
import { OUTFITS } from './faces/outfits';
import { SNACKS } from './faces/snacks';

export type Mood = keyof typeof MOODS;

interface Props extends FaceProps {
  /** A guest's is a number from 0 to 63. */
  character: number | Mascot;
}

/**
 * A snack with a face, to know a guest by. Their name must stand beside it. It needs no styles but
 * for its size and movement, so it can be copied onto a canvas.
 */
export function Face(props: Props): VNode {
  const { character } = props;
  if (typeof character === 'string') return <DrawnFace {...props} figure={MASCOTS[character]} />;
  const { snack, outfit } = characterAt(character);
  return <DrawnFace {...props} figure={SNACKS[snack]} outfit={OUTFITS[outfit]} />;
}
