import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Puzzle } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { closeSheet, closeSheetThen, openSheet, usePlace } from '../../base/router';
import { useHints } from '../../game/help/useHelp';
import { MoveList } from '../../game/table/MoveList';
import { namesOf } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/puzzles';
import { nameGoal } from '../review/reasons';
import { type Attempt, hintsTaken, type Save, withMark } from './attempts';
import { describeTask, describeWrong, seatsOf, solverOf } from './describe';
import { useRefutation } from './useRefutation';
import { useSolving } from './useSolving';
import './table.css';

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
  /** Above the board. Without one, the title gives the grade. */
  banner?: ComponentChildren;
  /** In the solver's seat. */
  rating?: ComponentChildren;
  /** The streak or the tally, to show once it is solved. */
  score?: string;
  /** The buttons beside the hint. */
  during: ComponentChildren;
  /** What follows the solution. */
  after: ComponentChildren;
  /** Sheets. */
  children?: ComponentChildren;
}

/** One puzzle, from its task to its solution. */
export function PuzzleTable(props: Props): VNode {
  const { puzzle, attempt, save, wasSolved, banner } = props;
  const { spec, game, judgement, takeBack, ...solving } = useSolving(puzzle, attempt, save);
  const phase = wasSolved ? 'solved' : solving.phase;
  const solver = solverOf(puzzle);
  const seats = seatsOf(puzzle);
  seats[solver].extra = props.rating;

  // Help would point out threats, so none of it shows until a hint is asked for.
  const hints = phase === 'task' ? hintsTaken(attempt) : 0;
  const help = useHints(phase === 'task' ? spec : undefined, namesOf(seats), hints);
  // A refusal would cover the hint that is asked for after it.
  const [isRefusalPast, setRefusalPast] = useState(false);
  function onMove(move: Move): void {
    setRefusalPast(false);
    game.attempt(move);
  }
  function onHint(): void {
    setRefusalPast(true);
    save({ ...attempt, marks: withMark(attempt.marks, 'hint') });
  }

  // The refutation is a history entry, as a sheet is, so that Back returns to the wrong move.
  const isAsked = usePlace().sheet === 'why';
  const wrong = phase === 'wrong' ? judgement : undefined;
  const retry = (): void => (isAsked ? closeSheetThen(takeBack) : takeBack());
  const refutation = useRefutation(puzzle, attempt.moves, isAsked ? wrong : undefined, retry);
  const isMoot = isAsked && (phase === 'task' || phase === 'solved');
  useLayoutEffect(() => (isMoot ? closeSheet() : undefined), [isMoot]);

  const { view } = game;
  const grade = t(`grade.${puzzle.grade}`);
  const title = banner ? props.title : t('graded', { title: props.title, grade });
  if (!view) return <Waiting title={title} />;
  const plies = attempt.moves.length;
  const hinted = hints > 0 && { hint: help.words, drawings: help.drawings, marked: help.marked };
  const detail = view.goal
    ? t('solved.win', { goal: nameGoal(view.goal) })
    : t(wasSolved ? 'solved.before' : props.task ? 'solved.holds' : 'solved.defend');
  const verdict = { headline: t('solved'), detail, look: seats[solver].look, score: props.score };
  return (
    <Table
      title={title}
      banner={banner}
      view={{ ...view, last: view.last ?? puzzle.last }}
      busy={phase === 'watch'}
      seats={seats}
      near={solver}
      you={solver}
      headline={(plies < 2 && props.task) || describeTask(puzzle.task, plies, judgement)}
      {...hinted}
      {...(wrong && describeWrong(wrong))}
      refusal={isRefusalPast ? undefined : game.refusal}
      verdict={phase === 'solved' ? verdict : null}
      onMove={phase === 'task' ? onMove : undefined}
      aside={<MoveList plies={game.plies} seats={seats} />}
      actions={
        phase === 'solved' ? (
          props.after
        ) : wrong ? (
          <div class="row wrong-actions">
            <Button onClick={() => openSheet('why')}>{t('do.why')}</Button>
            <Button primary onClick={retry}>
              {t('do.retry')}
            </Button>
          </div>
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
      {...refutation}
    >
      {props.children}
    </Table>
  );
}
