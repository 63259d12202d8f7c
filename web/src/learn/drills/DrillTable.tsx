import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Drill } from '../../base/generated/engine';
import { useSignal } from '../../base/signal';
import { drills } from '../../game/progress/drills';
import { answerDrill } from '../../game/progress/recording';
import { titleUnder } from '../../game/rules/house-rules';
import { Button } from '../../ui/Button';
import { useDelay } from '../../ui/useDelay';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/drills';
import { t as puzzles } from '../../words/puzzles';
import { type Attempt, type Save, UNTRIED } from '../puzzles/attempts';
import { PuzzleTable } from '../puzzles/PuzzleTable';
import { daysUntil } from './round';

interface Props {
  drill: Drill;
  place: { number: number; total: number };
  onNext: (isRight: boolean) => void;
}

const isFaultless = ({ marks }: Attempt): boolean => marks.every((mark) => mark === 'right');

/** One drill. The first wrong move or hint settles it as missed, and it can still be finished. */
export function DrillTable({ drill, place, onNext }: Props): VNode {
  const reply = useReply('drill', drill);
  const [attempt, setAttempt] = useState(UNTRIED);
  const now = useSignal(drills).drills.find(({ key }) => key === drill.key);
  // One that the engine refuses is put off like any that is missed, and blocks no others.
  useDelay(0, reply?.error ? skip : null, [reply]);

  const save: Save = (next, isSolved) => {
    if (isFaultless(attempt) && (isSolved || !isFaultless(next)))
      answerDrill(drill.key, isFaultless(next));
    setAttempt(next);
  };
  function skip(): void {
    if (isFaultless(attempt)) answerDrill(drill.key, false);
    onNext(false);
  }

  if (!reply?.answer) return <Waiting title={t('title')} />;
  const count = now && daysUntil([now]);
  const fate = count === null ? t('learned') : count ? t('back', { count }) : undefined;
  return (
    <PuzzleTable
      title={titleUnder(t('title'), drill.rules)}
      banner={
        <p class="drill-place">
          <strong>{t('place', place)}</strong> <small>{t('source')}</small>
        </p>
      }
      puzzle={reply.answer}
      attempt={attempt}
      save={save}
      task={drill.task.kind === 'defend' ? t('defend') : undefined}
      score={now?.shown === drill.shown ? undefined : fate}
      during={<Button onClick={skip}>{puzzles('do.skip')}</Button>}
      after={
        <Button primary onClick={() => onNext(isFaultless(attempt))}>
          {t(place.number < place.total ? 'next' : 'finish')}
        </Button>
      }
    />
  );
}
