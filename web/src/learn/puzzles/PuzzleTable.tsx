import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Judgement, Puzzle, Task } from '../../base/generated/engine';
import type { Move, Side } from '../../base/generated/rules';
import { type Drawing, drawingOfMove } from '../../game/board/Drawings';
import { useHints } from '../../game/help/useHelp';
import { fullMoves } from '../../game/table/counting';
import { MoveList } from '../../game/table/MoveList';
import { seatsFor } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { t } from '../../words/puzzles';
import { drawingsOf, nameGoal } from '../review/reasons';
import { type Attempt, hintsTaken, type Save } from './attempts';
import { useSolving } from './useSolving';

/** A nudge, and then the move. */
const HINTS = 2;

interface Props {
  title: string;
  puzzle: Puzzle;
  attempt: Attempt;
  save: Save;
  /** Replaces the words for the task, where a defense need not be the only one. */
  task?: string;
  /** Whether it was solved in an attempt that is no longer kept. */
  wasSolved?: boolean;
  /** The streak or the tally, to show once it is solved. */
  score: string;
  /** The buttons beside the hint. */
  during: ComponentChildren;
  /** What follows the solution. */
  after: ComponentChildren;
  /** Sheets. */
  children?: ComponentChildren;
}

/** One puzzle, from its task to its solution. */
export function PuzzleTable(props: Props): VNode {
  const { puzzle, attempt, save, wasSolved } = props;
  const { spec, game, judgement, takeBack, ...solving } = useSolving(puzzle, attempt, save);
  const phase = wasSolved ? 'solved' : solving.phase;
  const solver: Side = puzzle.position.endsWith('x') ? 'x' : 'o';
  const name = (side: Side): string => (side === solver ? core('seat.you') : t('rival'));
  const names = { x: name('x'), o: name('o') };
  const seats = seatsFor(names, 'gold');

  // Help would point out threats, so none of it shows until a hint is asked for.
  const hints = phase === 'task' ? hintsTaken(attempt) : 0;
  const help = useHints(phase === 'task' ? spec : undefined, names, hints);
  // A refusal would cover the hint that is asked for after it.
  const [isRefusalPast, setRefusalPast] = useState(false);
  function onMove(move: Move): void {
    setRefusalPast(false);
    game.attempt(move);
  }
  function onHint(): void {
    setRefusalPast(true);
    save({ ...attempt, marks: [...attempt.marks, 'hint'] });
  }

  const { view } = game;
  const title = t('graded', { title: props.title, grade: t(`grade.${puzzle.grade}`) });
  if (!view) return <Waiting title={title} />;
  const hinted = hints > 0 && { hint: help.words, drawings: help.drawings, marked: help.marked };
  const refuted = phase === 'wrong' && judgement && refutation(judgement);
  const detail = view.goal
    ? t('solved.win', { goal: nameGoal(view.goal) })
    : t(wasSolved ? 'solved.before' : props.task ? 'solved.holds' : 'solved.defend');
  const verdict = { headline: t('solved'), detail, look: seats[solver].look, score: props.score };
  return (
    <Table
      title={title}
      view={{ ...view, last: view.last ?? puzzle.last }}
      busy={phase === 'watch'}
      seats={seats}
      near={solver}
      you={solver}
      headline={
        (attempt.moves.length < 2 && props.task) ||
        describeTask(puzzle.task, attempt.moves.length, judgement)
      }
      {...hinted}
      {...refuted}
      refusal={isRefusalPast ? undefined : game.refusal}
      verdict={phase === 'solved' ? verdict : null}
      onMove={phase === 'task' ? onMove : undefined}
      aside={<MoveList plies={game.plies} seats={seats} />}
      actions={
        phase === 'solved' ? (
          props.after
        ) : phase === 'wrong' ? (
          <Button primary onClick={takeBack}>
            {t('do.retry')}
          </Button>
        ) : (
          <div class="row">
            <Button disabled={phase !== 'task' || hints >= HINTS} onClick={onHint}>
              <Icon name="bulb" />
              {t('do.hint')}
            </Button>
            {props.during}
          </div>
        )
      }
    >
      {props.children}
    </Table>
  );
}

function describeTask(task: Task, plies: number, judgement?: Judgement): string {
  if (task.kind === 'defend') return t('task.defend');
  // An answer counts only once it is known to be right.
  const done = fullMoves(judgement?.progress === 'on_track' ? plies : plies - 1);
  return t(done === 0 ? 'task.win' : 'task.more', { count: task.moves - done });
}

/** Why a wrong answer fails, with the opponent's reply drawn. */
function refutation({ progress, reply, win, total_moves: count }: Judgement) {
  const move = reply ?? '';
  let drawings: Drawing[] = reply ? [drawingOfMove(reply, 'danger')] : [];
  if (progress === 'loses' && win) {
    if (win.tactic !== 'forced_line') drawings = drawingsOf(win, 1, 'danger');
    const hint = t(win.moves === 1 ? 'why.now' : 'why.later', { move });
    return { headline: t('wrong.loses'), hint, drawings };
  }
  if (!count) return { headline: t('wrong.draws'), hint: t('why.draws', { move }), drawings };
  return { headline: t('wrong.too_slow'), hint: t('why.too_slow', { count }) };
}
