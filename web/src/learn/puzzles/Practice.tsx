import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import { useSignal } from '../../base/signal';
import { recordPuzzle } from '../../game/progress/recording';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/puzzles';
import { attemptAt, isBegun } from './attempts';
import { Modes, ModesSheet, MoreButton } from './Modes';
import { PuzzleTable } from './PuzzleTable';
import { GRADES, progress } from './progress';
import { Marks } from './Result';
import { PuzzleRating, rated } from './rating';
import { Steps } from './Steps';
import { nextPractice, savePractice } from './saving';

/** One puzzle after another, at the grade chosen. */
export function Practice(): VNode {
  const saved = useSignal(progress);
  const { grade, seed, solved } = saved;
  // The first seed is drawn at random, and a reload would draw another.
  useLayoutEffect(() => progress.update({}), []);
  const puzzle = useReply('puzzle', { kind: 'practice', grade, seed })?.answer;
  if (!puzzle) return <Waiting title={t('practice')} />;

  const id = `${grade} ${seed}`;
  const attempt = attemptAt(id, saved);
  function skip(): void {
    const leaving = { title: t('leave.title'), text: t('leave.practice'), action: t('do.skip') };
    // After a wrong move, the puzzle has been rated already.
    const isAtStake = isBegun(attempt) && !attempt.marks.includes('wrong');
    askFirst(isAtStake || attempt.moves.length > 0 ? leaving : null, () => {
      if (isBegun(attempt)) recordPuzzle({ id, grade, solved: false });
      nextPractice();
    });
  }
  const rating = <PuzzleRating puzzle={id} />;
  return (
    <PuzzleTable
      key={id}
      title={t('practice')}
      banner={
        <Steps
          steps={GRADES.map((grade) => ({ grade }))}
          at={GRADES.indexOf(grade)}
          onPick={(at) => progress.update({ grade: GRADES[at] })}
        />
      }
      puzzle={puzzle}
      attempt={attempt}
      save={rated(savePractice, grade)}
      rating={rating}
      score={t('tally', { count: solved })}
      during={
        <>
          <Button onClick={skip}>{t('do.skip')}</Button>
          <MoreButton />
        </>
      }
      after={
        <>
          <p class="puzzle-result soft">
            <Marks marks={attempt.marks} />
            {rating}
          </p>
          <Button primary onClick={nextPractice}>
            {t('do.next')}
          </Button>
          <div class="quiet-buttons">
            <MoreButton />
          </div>
          <Modes except="practice" />
        </>
      }
    >
      <ModesSheet except="practice" />
    </PuzzleTable>
  );
}
