import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { analysisLink } from '../../game/record/links';
import { unplayed } from '../../game/record/played';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/puzzles';
import { attemptAt, isBegun } from './attempts';
import { dateAt, dateToShow, streaks } from './calendar';
import { PuzzleTable } from './PuzzleTable';
import { progress } from './progress';
import { Marks, ResultSheet } from './Result';
import { saveDaily } from './saving';
import { solvedOn } from './ticks';

/** The date on the screen. It moves on when the person comes back, and never under their hands. */
function useShownDate(): [string, (date: string) => void] {
  const settled = () => ({ date: dateToShow(progress.get(), Date.now()) });
  // An object, so that a date which stays is drawn again as no longer today's.
  const [shown, setShown] = useState(settled);
  useLayoutEffect(() => {
    const refresh = (): void => setShown(settled);
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);
  return [shown.date, (date) => setShown({ date })];
}

function nameDate(date: string): string {
  const style = { timeZone: 'UTC', month: 'long', day: 'numeric' } as const;
  return new Date(date).toLocaleDateString(document.documentElement.lang, style);
}

/** The puzzle that everybody gets on a date: today's, or one that is still being solved. */
export function Daily(): VNode {
  const [date, show] = useShownDate();
  const today = dateAt(Date.now());
  const title = date === today ? t('daily') : nameDate(date);
  const saved = useSignal(progress);
  const puzzle = useReply('puzzle', { kind: 'daily', date })?.answer;
  if (!puzzle) return <Waiting title={title} />;

  const attempt = attemptAt(date, saved);
  const isSolved = solvedOn(saved.months, date).includes(0);
  const { current, best } = streaks(saved.months, date);
  const streak = t('streak', { count: current });
  const isNewTomorrow = date === today;
  const game = { rules: puzzle.rules, start: puzzle.position, moves: attempt.moves };

  function showToday(): void {
    const question = { title: t('leave.title'), text: t('leave.daily'), action: t('daily') };
    askFirst(date < today && isBegun(attempt) && !isSolved ? question : null, () => {
      saveDaily(attemptAt(today, progress.get()));
      show(today);
    });
  }
  const another =
    date === today ? (
      <a class="button" href="#/puzzles/practice">
        {t('practice')}
      </a>
    ) : (
      <Button onClick={showToday}>{t('daily')}</Button>
    );
  return (
    <PuzzleTable
      key={date}
      title={title}
      puzzle={puzzle}
      attempt={attempt}
      save={saveDaily}
      wasSolved={isSolved && !isBegun(attempt)}
      score={streak}
      during={another}
      after={
        <>
          <p class="puzzle-result soft">
            {isBegun(attempt) && <Marks marks={attempt.marks} />}
            {isNewTomorrow && best === current ? t('tomorrow') : t('best', { count: best })}
          </p>
          <Button primary onClick={() => openSheet('result')}>
            {t('do.share')}
          </Button>
          <div class="row">
            {another}
            <a class="button" href={analysisLink(unplayed(game), 0)}>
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
