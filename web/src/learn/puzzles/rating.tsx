import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Grade } from '../../base/generated/engine';
import { useSignal } from '../../base/signal';
import { puzzleResults } from '../../game/progress/history';
import { catchUp, recordPuzzle } from '../../game/progress/recording';
import { formatRating, standing } from '../../game/progress/standing';
import { Change } from '../../ui/Change';
import { t } from '../../words/puzzles';
import type { Save } from './attempts';

/** Also has the puzzle's first outcome rated: a wrong move, or a solution with no hint. */
export function rated(save: Save, grade: Grade): Save {
  return (attempt, isSolved) => {
    save(attempt, isSolved);
    const { puzzle: id, marks } = attempt;
    if (marks.includes('wrong')) recordPuzzle({ id, grade, solved: false });
    else if (isSolved && !marks.includes('hint')) recordPuzzle({ id, grade, solved: true });
  };
}

/** The puzzle rating, once there is one, and its change if this puzzle was the last to move it. */
export function PuzzleRating({ puzzle }: { puzzle: string }): VNode | null {
  const rating = useSignal(standing).puzzleRating;
  const [last, before] = useSignal(puzzleResults).results.slice(-2).reverse();
  useLayoutEffect(() => void catchUp(), []);
  if (!rating) return null;
  const change =
    last?.id === puzzle && last.rating && before?.rating
      ? last.rating.value - before.rating.value
      : 0;
  return (
    <span class="puzzle-rating">
      <small>{t('rating')}</small> <strong>{formatRating(rating)}</strong>
      {change !== 0 && (
        <>
          {' '}
          <Change by={change} />
        </>
      )}
    </span>
  );
}
