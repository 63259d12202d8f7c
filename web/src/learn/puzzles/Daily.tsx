import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Button } from '../../ui/Button';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/puzzles';
import { studyLink } from '../analysis/study';
import { streaks, useToday } from './calendar';
import { PuzzleTable } from './PuzzleTable';
import { attemptAt, progress } from './progress';
import { Marks, ResultSheet } from './Result';
import type { Save } from './useSolving';

/** The puzzle that everybody gets on this date. */
export function Daily(): VNode {
  const date = useToday();
  const saved = useSignal(progress);
  const puzzle = useReply('puzzle', { kind: 'daily', date })?.answer;
  if (!puzzle) return <Waiting title={t('daily')} />;

  const attempt = attemptAt(date, saved.daily);
  const save: Save = (daily, isSolved) => {
    const { days } = progress.get();
    progress.update({ daily, days: isSolved ? [...new Set([...days, date])] : days });
  };
  const { current, best } = streaks(saved.days, date);
  const streak = t('streak', { count: current });
  const game = { rules: puzzle.rules, start: puzzle.position, moves: attempt.moves };
  const practice = (
    <a class="button" href="#/puzzles/practice">
      {t('practice')}
    </a>
  );
  return (
    <PuzzleTable
      key={date}
      title={t('daily')}
      puzzle={puzzle}
      attempt={attempt}
      save={save}
      score={streak}
      during={practice}
      after={
        <>
          <p class="puzzle-result soft">
            <Marks marks={attempt.marks} />
            {best > current ? t('best', { count: best }) : t('tomorrow')}
          </p>
          <Button primary onClick={() => openSheet('result')}>
            {t('do.share')}
          </Button>
          <div class="row">
            {practice}
            <a class="button" href={studyLink({ game, at: 0 })}>
              {t('do.analyze')}
            </a>
          </div>
        </>
      }
    >
      <ResultSheet date={date} grade={puzzle.grade} marks={attempt.marks} streak={streak} />
    </PuzzleTable>
  );
}
