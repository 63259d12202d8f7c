import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Hint, Threats } from '../../base/generated/engine';
import type { Move, Square, View } from '../../base/generated/rules';
import { type Drawing, drawingOf } from '../../game/board/Drawings';
import { endsOf } from '../../game/board/geometry';
import { USUAL_RULES } from '../../game/rules/house-rules';
import { type Game, useGame } from '../../game/table/useGame';
import { useDelay } from '../../ui/useDelay';
import type { Lesson, Task } from './lessons';

/** Long enough to see a threat before it is carried out or blocked. */
const REPLY_MS = 1100;

/** `watch` is while the engine judges or Blue replies. `finish` is a double threat's last move. */
export type Phase = 'task' | 'watch' | 'finish' | 'done' | 'missed';

export interface Attempt {
  game: Game;
  phase: Phase;
  drawings: Drawing[];
  marked: Square[];
  retry: () => void;
}

function judge(task: Task, view: View, threats: Threats, best: Hint | null): Phase {
  if (view.ply === 0) return 'task';
  const hasWon = view.outcome?.result === 'win' && view.outcome.winner === 'x';
  if (task === 'any' || hasWon) return 'done';
  if (task === 'tilted') return view.near_miss ? 'done' : 'missed';
  if (task === 'block' && view.ply === 1) return best?.nudge === 'win' ? 'watch' : 'done';
  if (task === 'double' && view.ply === 1) return threats.threats.length > 1 ? 'watch' : 'missed';
  return task === 'double' && view.ply === 2 ? 'finish' : 'missed';
}

/** One lesson on the board. After a miss, the squares of the answer are marked. */
export function useLesson({ start, task, mark }: Lesson): Attempt {
  const [moves, setMoves] = useState<Move[]>([]);
  const [hasMissed, setMissed] = useState(false);
  const spec = { rules: USUAL_RULES, start, moves };
  const game = useGame(spec, (move) => setMoves([...moves, move]));
  const threats = useReply('threats', spec)?.answer;
  const best = useReply('hint', spec)?.answer;

  let phase: Phase = moves.length === 0 ? 'task' : 'watch';
  const isJudged = game.settled && threats !== undefined && best !== undefined;
  if (isJudged && game.view) phase = judge(task, game.view, threats, best);

  const reply = isJudged && phase === 'watch' ? best?.move : undefined;
  useDelay(REPLY_MS, reply ? () => setMoves([...moves, reply]) : null, [reply, moves]);

  const isOpen = phase === 'task' || phase === 'finish';
  const answer = hasMissed && best ? Object.values(endsOf(best.move)) : [];
  const showsThreats = task === 'block' ? phase === 'task' : task === 'double' && phase === 'watch';
  return {
    game,
    phase,
    drawings: (showsThreats && threats ? threats.threats : []).map(({ goal }) =>
      drawingOf(goal, task === 'block' ? 'danger' : 'good'),
    ),
    marked: (isOpen ? (mark ? [mark] : answer) : []).filter((square) => square !== null),
    retry() {
      setMoves([]);
      setMissed(true);
    },
  };
}
