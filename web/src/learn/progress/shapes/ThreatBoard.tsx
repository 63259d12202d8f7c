import type { VNode } from 'preact';
import { useReply } from '../../../base/engine/useReply';
import type { Family } from '../../../base/generated/engine';
import type { Shape } from '../../../base/generated/rules';
import { piecesAfter } from '../../../game/board/after-moves';
import { Diagram } from '../../../game/board/Diagram';
import { drawingOf } from '../../../game/board/Drawings';
import { looksWhen } from '../../../ui/Piece';
import { playedIn } from '../parts/games';
import type { OwnThreat } from './threats';

function familyOf(shape: Shape): Family {
  if (shape.kind === 'square') return shape.size === 2 ? 'small_square' : 'big_square';
  return shape.kind === 'row' || shape.kind === 'column' ? 'line' : shape.kind;
}

/** The board after the person's answer to a threat, whose outline follows from the engine. */
export function ThreatBoard({ threat }: { threat: OwnThreat }): VNode | null {
  const played = playedIn(threat.game);
  const upTo = (plies: number) =>
    played && { ...played.game, moves: played.game.moves.slice(0, plies) };
  const [before, after] = [upTo(threat.ply), upTo(threat.ply + 1)];
  const standing = useReply('threats', before)?.answer?.threats;
  const goal = standing?.find(({ goal }) => familyOf(goal.shape) === threat.shape)?.goal;
  if (!played || !after) return null;
  return (
    <Diagram
      pieces={piecesAfter(after)}
      last={after.moves[threat.ply]}
      looks={looksWhen(played.starter)}
      drawings={goal && [drawingOf(goal, threat.blocked ? 'good' : 'danger')]}
    />
  );
}
