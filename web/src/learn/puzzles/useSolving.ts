import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec, Judgement, Puzzle } from '../../base/generated/engine';
import { type Game, useGame } from '../../game/table/useGame';
import { playSound } from '../../ui/sound';
import { useDelay } from '../../ui/useDelay';
import { type Attempt, type Save, withMark } from './attempts';

const REPLY_MS = 700;

export interface Solving {
  spec: GameSpec;
  game: Game;
  /** `watch` is while the engine judges or the opponent replies. */
  phase: 'task' | 'watch' | 'wrong' | 'solved';
  /** The verdict on the last move, if that was the solver's. */
  judgement?: Judgement;
  takeBack: () => void;
}

/** Has each answer judged, marks it, and plays the opponent's reply to a right one. */
export function useSolving(
  puzzle: Puzzle,
  attempt: Attempt,
  save: Save,
  replyMs = REPLY_MS,
): Solving {
  const { moves, marks, judged } = attempt;
  const spec = { rules: puzzle.rules, start: puzzle.position, moves };
  const game = useGame(spec, (move) => save({ ...attempt, moves: [...moves, move] }));
  const isAnswered = moves.length % 2 === 1;
  const question = isAnswered ? { game: spec, task: puzzle.task } : null;
  const judgement = useReply('puzzle_answer', question)?.answer;
  const progress = judgement?.progress;
  const isRight = progress === 'solved' || progress === 'on_track';

  useLayoutEffect(() => {
    if (game.error) save({ ...attempt, moves: [], judged: 0 });
    if (!progress || judged === moves.length) return;
    if (!isRight) playSound('refuse');
    const mark = isRight ? 'right' : 'wrong';
    save({ ...attempt, judged: moves.length, marks: withMark(marks, mark) }, progress === 'solved');
  }, [progress, game.error, moves.length]);

  const reply = progress === 'on_track' ? judgement?.reply : null;
  useDelay(replyMs, reply ? () => save({ ...attempt, moves: [...moves, reply] }) : null, [
    reply,
    attempt,
  ]);

  let phase: Solving['phase'] = isAnswered || !game.settled ? 'watch' : 'task';
  if (progress && game.settled && !reply) phase = isRight ? 'solved' : 'wrong';
  const takeBack = (): void => save({ ...attempt, moves: moves.slice(0, -1), judged: 0 });
  return { spec, game, phase, judgement, takeBack };
}
