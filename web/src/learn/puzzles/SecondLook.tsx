import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { goBack } from '../../base/router';
import { Button } from '../../ui/Button';
import { t } from '../../words/puzzles';
import { type Attempt, UNTRIED } from './attempts';
import { PuzzleTable } from './PuzzleTable';

interface Props {
  title: string;
  puzzle: Puzzle;
  /** Those that were played the first time. */
  moves?: Move[];
}

/** A puzzle that has had its turn. Nothing of it is kept or rated. */
export function SecondLook({ title, puzzle, moves = [] }: Props): VNode {
  const [attempt, setAttempt] = useState<Attempt>({ ...UNTRIED, moves, judged: moves.length });
  return (
    <PuzzleTable
      title={title}
      puzzle={puzzle}
      attempt={attempt}
      save={(next) => setAttempt(next)}
      during={<Button onClick={goBack}>{t('do.back')}</Button>}
      after={
        <Button primary onClick={goBack}>
          {t('do.back')}
        </Button>
      }
    />
  );
}
