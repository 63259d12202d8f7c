import type { VNode } from 'preact';
import type { BySide, Goal, Move, Square } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import { type Look, looksWhen } from '../../ui/Piece';
import { type Drawing, Drawings, drawingOf } from './Drawings';
import { endsOf, ROWS } from './geometry';
import { type Held, Pieces } from './Pieces';
import './board.css';

/** What a board shows. A `View` has these fields. */
export interface Scene {
  pieces: BySide<Square[]>;
  last?: Move | null;
  goal?: Goal | null;
  near_miss?: Goal | null;
  looks?: BySide<Look>;
  drawings?: Drawing[];
}

export function isLast(scene: Scene, square: Square): boolean {
  return Boolean(scene.last && Object.values(endsOf(scene.last)).includes(square));
}

/** All that lies on top of the squares. */
export function Layers({ scene, held }: { scene: Scene; held?: Held | null }): VNode {
  const { pieces, goal, near_miss, looks = looksWhen('gold'), drawings = [] } = scene;
  const shapes = [goal && drawingOf(goal, 'good'), near_miss && drawingOf(near_miss, 'miss')];
  return (
    <>
      <Drawings drawings={[...shapes.filter((shape) => !!shape), ...drawings]} />
      <Pieces pieces={pieces} looks={looks} winners={goal?.squares} held={held} />
    </>
  );
}

/** A board to look at. Without a label it is decoration, which screen readers skip. */
export function Diagram({ label, ...scene }: Scene & { label?: string }): VNode {
  return (
    <div class="board" role="img" aria-label={label} aria-hidden={!label}>
      <div class="board-face">
        {ROWS.flat().map((square) => (
          <div key={square} class={classes('tile', isLast(scene, square) && 'last')} />
        ))}
        <Layers scene={scene} />
      </div>
    </div>
  );
}
