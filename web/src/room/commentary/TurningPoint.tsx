import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Recap } from '../../base/generated/engine';
import type { BySide, View } from '../../base/generated/rules';
import { Diagram } from '../../game/board/Diagram';
import { drawingOfMove } from '../../game/board/Drawings';
import type { Look } from '../../ui/Piece';
import { useDelay } from '../../ui/useDelay';
import { replayTitle } from './sentences';
import './turning-point.css';

/** How long a board stays: longer at the start, and longest on the move that turned the game. */
function stayMs({ frames, turning }: Recap, frame: View): number {
  if (frame.ply === turning) return 2000;
  return frame === frames[0] ? 1200 : 750;
}

/** How long a replay takes to reach its last board: at most 8 seconds. */
export function replayMs(recap: Recap): number {
  return recap.frames.slice(0, -1).reduce((total, frame) => total + stayMs(recap, frame), 0);
}

interface Props {
  recap: Recap;
  looks: BySide<Look>;
  /** Hears of each board shown, for a caption or a graph to keep step. */
  onPly?: (ply: number) => void;
}

/** Plays a game's key moves once, and stays on its end. A new `key` plays them again. */
export function TurningPoint({ recap, looks, onPly }: Props): VNode | null {
  const { frames, turning } = recap;
  const [isStill] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [step, setStep] = useState(0);
  const last = frames.length - 1;
  const at = isStill ? last : Math.min(step, last);
  const frame = frames[at];
  useDelay(frame ? stayMs(recap, frame) : 0, at < last ? () => setStep(at + 1) : null, [at]);
  useLayoutEffect(() => frame && void onPly?.(frame.ply), [frame?.ply]);
  if (!frame) return null;

  const turn = frame.ply === turning && frame.last;
  // Pieces would glide across a gap in the moves as if that were one move.
  const cuts = frames.filter(({ ply }, n) => n <= at && ply - 1 !== frames[n - 1]?.ply).length;
  return (
    <div class="turning-point" data-ply={frame.ply}>
      <Diagram
        key={cuts}
        label={replayTitle(recap)}
        pieces={frame.pieces}
        last={frame.last}
        goal={frame.goal}
        looks={looks}
        drawings={turn && !frame.goal ? [drawingOfMove(turn, 'miss')] : []}
      />
    </div>
  );
}
