import type { Judgement, Puzzle, Task } from '../../base/generated/engine';
import type { BySide, Side } from '../../base/generated/rules';
import { type Drawing, drawingOfMove } from '../../game/board/Drawings';
import { fullMoves } from '../../game/table/counting';
import { type SeatView, seatsFor } from '../../game/table/seats';
import type { TableProps } from '../../game/table/Table';
import { t as core } from '../../words/core';
import { t } from '../../words/puzzles';
import { drawingsOf } from '../review/reasons';

export function solverOf({ position }: Puzzle): Side {
  return position.endsWith('x') ? 'x' : 'o';
}

export function seatsOf(puzzle: Puzzle): BySide<SeatView> {
  const name = (side: Side): string => (side === solverOf(puzzle) ? core('seat.you') : t('rival'));
  return seatsFor({ x: name('x'), o: name('o') }, 'gold');
}

export function describeTask(task: Task, plies: number, judgement?: Judgement): string {
  if (task.kind === 'defend') return t('task.defend');
  // An answer counts only once it is known to be right.
  const done = fullMoves(judgement?.progress === 'on_track' ? plies : plies - 1);
  return t(done === 0 ? 'task.win' : 'task.more', { count: task.moves - done });
}

/** Why a wrong answer fails, with the opponent's reply drawn. */
export function describeWrong(
  judgement: Judgement,
): Pick<TableProps, 'headline' | 'hint' | 'drawings'> {
  const { progress, reply, win, total_moves: count } = judgement;
  const move = reply ?? '';
  let drawings: Drawing[] = reply ? [drawingOfMove(reply, 'danger')] : [];
  if (progress === 'loses' && win) {
    if (win.tactic !== 'forced_line') drawings = drawingsOf(win, 1, 'danger');
    const hint = reply ? t(win.moves === 1 ? 'why.now' : 'why.later', { move }) : '';
    return { headline: t('wrong.loses'), hint, drawings };
  }
  if (!count) return { headline: t('wrong.draws'), hint: t('why.draws', { move }), drawings };
  return { headline: t('wrong.too_slow'), hint: t('why.too_slow', { count }) };
}
