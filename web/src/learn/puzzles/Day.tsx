import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle, Ramp } from '../../base/generated/engine';
import { currentPlace, openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { analysisLink } from '../../game/record/links';
import { unplayed } from '../../game/record/played';
import { Button } from '../../ui/Button';
import { t } from '../../words/puzzles';
import { type Attempt, attemptAt, isBegun, nameDated } from './attempts';
import { streaks } from './calendar';
import { dayLink, monthLink, TODAY_LINK } from './links';
import { Modes, ModesSheet, MoreButton } from './Modes';
import { PuzzleTable } from './PuzzleTable';
import { type Progress, progress } from './progress';
import { Marks, ResultSheet } from './Result';
import { PuzzleRating, rated } from './rating';
import { Steps } from './Steps';
import { saveArchived, saveDaily } from './saving';
import { type Slot, solvedOn } from './ticks';

interface Step extends Puzzle {
  slot: Slot;
  attempt: Attempt;
  isSolved: boolean;
}

function stepsOf({ puzzles, daily }: Ramp, date: string, saved: Progress): Step[] {
  return puzzles.map((puzzle, at) => {
    const slot = (at === daily ? 0 : at + Number(at < daily)) as Slot;
    const isSolved = solvedOn(saved.months, date).includes(slot);
    return { ...puzzle, slot, attempt: attemptAt(nameDated(date, slot), saved), isSolved };
  });
}

/** The one that the link names, or that was left unfinished, or the first unsolved, or the last. */
function stepToOpen(steps: Step[], latest: Attempt): number {
  const linked = currentPlace().query.get('puzzle');
  const found = [
    steps.findIndex(({ slot }) => `${slot}` === linked),
    steps.findIndex(({ attempt, isSolved }) => !isSolved && attempt === latest),
    steps.findIndex(({ attempt, isSolved }) => !isSolved && isBegun(attempt)),
    steps.findIndex(({ isSolved }) => !isSolved),
  ];
  return found.find((at) => at >= 0) ?? steps.length - 1;
}

interface Props {
  title: string;
  date: string;
  ramp: Ramp;
  /** Whether solving one now makes the date count for the streak. */
  counts: boolean;
  /** Leaves a date that has been kept open past its end. */
  onToday?: () => void;
}

/** A date's three puzzles, one leading to the next. */
export function Day({ title, date, ramp, counts, onToday }: Props): VNode | null {
  const saved = useSignal(progress);
  const steps = stepsOf(ramp, date, saved);
  const [at, pick] = useState(() => stepToOpen(steps, saved.daily));
  const step = steps[at];
  if (!step) return null;

  const { attempt, isSolved } = step;
  const next = [...steps.slice(at + 1), ...steps].find(({ isSolved }) => !isSolved);
  const { current, best } = streaks(saved.months, date);
  const streak = counts ? t('streak', { count: current }) : undefined;
  const tally = t('ofThree', { count: solvedOn(saved.months, date).length });
  const game = { rules: step.rules, start: step.position, moves: attempt.moves };
  const rating = <PuzzleRating puzzle={attempt.puzzle} />;
  const mode = counts ? 'daily' : 'archive';
  const share = (): void => openSheet('result');
  const toArchive = (
    <a class={next ? 'button' : 'button primary'} href={monthLink(date)}>
      {t('archive')}
    </a>
  );
  const isAllDone = counts && !next && !onToday;
  return (
    <PuzzleTable
      key={attempt.puzzle}
      title={title}
      banner={<Steps steps={steps} at={at} onPick={pick} />}
      puzzle={step}
      attempt={attempt}
      save={rated(counts ? saveDaily : saveArchived, step.grade)}
      wasSolved={isSolved && !isBegun(attempt)}
      rating={rating}
      score={streak ?? tally}
      during={
        onToday ? (
          <Button onClick={onToday}>{t('daily')}</Button>
        ) : counts ? (
          <MoreButton />
        ) : (
          toArchive
        )
      }
      after={
        <>
          <p class="puzzle-result soft">
            {isAllDone ? t('tomorrow') : isBegun(attempt) && <Marks marks={attempt.marks} />}
            {rating}
            {counts && next && best > current && t('best', { count: best })}
          </p>
          {onToday ? (
            <Button primary onClick={onToday}>
              {t('daily')}
            </Button>
          ) : next ? (
            <Button primary onClick={() => pick(steps.indexOf(next))}>
              {t('do.step', { grade: t(`grade.${next.grade}`) })}
            </Button>
          ) : counts ? (
            <Button primary onClick={share}>
              {t('do.share')}
            </Button>
          ) : (
            toArchive
          )}
          <div class="quiet-buttons">
            {!isAllDone && <Button onClick={share}>{t('do.shareShort')}</Button>}
            <a class="button" href={analysisLink(unplayed(game), 0)}>
              {t('do.analyze')}
            </a>
            <MoreButton />
          </div>
          <Modes except={mode} />
        </>
      }
    >
      <ModesSheet except={mode} />
      <ResultSheet
        date={date}
        steps={steps}
        streak={streak}
        link={counts && !onToday ? TODAY_LINK : dayLink(date)}
      />
    </PuzzleTable>
  );
}
