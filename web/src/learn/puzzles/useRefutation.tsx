import { useReply } from '../../base/engine/useReply';
import type { BestLine, Judgement, Puzzle } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { drawingOf } from '../../game/board/Drawings';
import { describeLastMove } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { namesOf } from '../../game/table/seats';
import type { TableProps } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/puzzles';
import { replayWords } from '../../words/replay';
import { nameGoal } from '../review/reasons';
import { useLine } from '../review/useLine';
import { describeWrong, seatsOf, solverOf } from './describe';

/** A drawn line has no end of its own. Three replies show that the attack has run out. */
const DRAWN_PLIES = 5;

/** The puzzle's moves, the wrong one last, and those that show what is wrong with it. */
function refuting({ task }: Puzzle, moves: Move[], judgement: Judgement, best?: BestLine) {
  const { progress, win } = judgement;
  if (progress === 'loses' && win) return [...moves.slice(0, -1), ...win.line];
  if (!best) return null;
  const isSlow = progress === 'too_slow' && task.kind === 'win';
  const length = isSlow ? 2 * task.moves : moves.length + DRAWN_PLIES;
  return [...moves, ...best.plies.map(({ move }) => move)].slice(0, length);
}

/**
 * What the table shows while a wrong answer's refutation is played on it, or `null` without a
 * `judgement` and until the engine has given the moves.
 */
export function useRefutation(
  puzzle: Puzzle,
  moves: Move[],
  judgement: Judgement | undefined,
  onRetry: () => void,
): Partial<TableProps> | null {
  const from = { rules: puzzle.rules, start: puzzle.position, moves };
  const isLost = judgement?.progress === 'loses';
  const best = useReply('best_line', judgement && !isLost ? from : null)?.answer;
  const first = moves.length;
  // Under reduced motion each move waits for a tap, and the tap that asked why is the first.
  const runs = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const whole = judgement ? refuting(puzzle, moves, judgement, best) : null;
  const opening = runs ? first : Math.min(first + 1, whole?.length ?? 0);
  const line = useLine(from, whole, { first: opening, runs });
  if (!line || !judgement) return null;

  const { at, view, plies, drawings, show } = line;
  const seats = seatsOf(puzzle);
  const isOver = at === plies.length;
  const count = judgement.total_moves;
  let ending = { headline: t('end.draws'), hint: t('end.drawsHelp') };
  if (view.goal) {
    ending = { headline: t('end.loses'), hint: t('solved.win', { goal: nameGoal(view.goal) }) };
  } else if (count) ending = { headline: t('end.too_slow'), hint: t('why.too_slow', { count }) };
  const wrong = describeWrong(judgement);
  const step = {
    headline: wrong.headline,
    hint: describeLastMove(view, namesOf(seats), solverOf(puzzle)),
  };
  return {
    drawings: view.goal ? [drawingOf(view.goal, 'danger')] : drawings,
    ...(isOver ? ending : at === first ? wrong : step),
    view,
    aside: <MoveList plies={plies} seats={seats} shown={at} onPick={(to) => show(to)} />,
    actions: (
      <div class="refutation-actions">
        <Button
          repeats
          label={replayWords('replay.previous')}
          disabled={at <= first}
          onClick={() => show(at - 1)}
        >
          <Icon name="previous" />
        </Button>
        <Button
          repeats={!isOver}
          label={replayWords(isOver ? 'replay.again' : 'replay.next')}
          onClick={() => (isOver ? show(first, runs) : show(at + 1))}
        >
          <Icon name={isOver ? 'undo' : 'next'} />
        </Button>
        <Button primary onClick={onRetry}>
          {t('do.retry')}
        </Button>
      </div>
    ),
  };
}
