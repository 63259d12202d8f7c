import type { VNode } from 'preact';
import { dateOf, dayOf } from '../../base/days';
import { go, usePlace } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/puzzles';
import { dateAt, dateToShow } from './calendar';
import { nameDate } from './describe';
import { dayLink, monthLink, TODAY_LINK } from './links';
import { Modes } from './Modes';
import { progress } from './progress';
import { GradeFace } from './Steps';
import { usePuzzleSummary } from './summary';
import { ON_TIME, SLOTS, solvedOn, ticksOn } from './ticks';
import './archive.css';

const FIRST_MONTH = '1970-01';
const A_MONDAY = dayOf('2001-01-01');
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** A month of the calendar, with what was solved. Each day up to today leads to its puzzles. */
export function Archive(): VNode {
  const saved = useSignal(progress);
  const { streak, bestStreak } = usePuzzleSummary();
  const today = dateAt(Date.now());
  const latest = today.slice(0, 7);
  const asked = usePlace().query.get('month') ?? '';
  const isMonth = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) && asked >= FIRST_MONTH && asked <= latest;
  const month = isMonth ? asked : latest;
  const first = dayOf(`${month}-01`);
  const dates = Array.from({ length: 31 }, (_, at) => dateOf(first + at)).filter((date) =>
    date.startsWith(month),
  );
  const turnTo = (day: number): void => go(monthLink(dateOf(day)), { replace: true });

  const cell = (date: string, at: number): VNode => {
    const count = solvedOn(saved.months, date).length;
    const style = at === 0 ? { gridColumnStart: 1 + ((((first - A_MONDAY) % 7) + 7) % 7) } : {};
    const face = (
      <>
        {at + 1}
        <span class="pips">
          {SLOTS.map((pip) => (
            <i key={pip} class={classes(pip < count && 'solved')} />
          ))}
        </span>
      </>
    );
    if (date > today) {
      return (
        <span key={date} style={style} aria-hidden="true">
          {at + 1}
        </span>
      );
    }
    const isOnTime = Boolean(ticksOn(saved.months, date) & ON_TIME);
    const name = nameDate(date, { month: 'long', day: 'numeric' });
    return (
      <a
        key={date}
        style={style}
        class={classes(isOnTime && 'on-time')}
        href={date === dateToShow(saved, Date.now()) ? TODAY_LINK : dayLink(date)}
        aria-current={date === today ? 'date' : undefined}
        aria-label={t(isOnTime ? 'archive.dayOnTime' : 'archive.day', { date: name, count })}
      >
        {face}
      </a>
    );
  };
  const solved = dates.flatMap((date) => solvedOn(saved.months, date)).length;
  return (
    <main class="puzzle-page">
      <Header title={t('archive')} />
      <section class="panel stack">
        <div class="month-title">
          <Button
            repeats
            label={t('archive.earlier')}
            disabled={month <= FIRST_MONTH}
            onClick={() => turnTo(first - 1)}
          >
            <Icon name="previous" />
          </Button>
          <h2 aria-live="polite">
            {nameDate(month, { year: 'numeric', month: 'long' })}{' '}
            <small class="soft">{t('tally', { count: solved })}</small>
          </h2>
          <Button
            repeats
            label={t('archive.later')}
            disabled={month >= latest}
            onClick={() => turnTo(first + dates.length)}
          >
            <Icon name="next" />
          </Button>
        </div>
        <div class="month">
          {WEEK.map((day) => (
            <b key={day} aria-hidden="true">
              {nameDate(dateOf(A_MONDAY + day), { weekday: 'narrow' })}
            </b>
          ))}
          {dates.map(cell)}
        </div>
      </section>
      <section class="panel streak-panel">
        <GradeFace grade="medium" mood={streak > 0 ? 'joy' : 'smile'} />
        <div>
          {bestStreak > 0 && (
            <h2 class="caption-line">
              {streak > 0 && <span>{t('streak', { count: streak })} </span>}
              <span>{t('best', { count: bestStreak })}</span>
            </h2>
          )}
          <p class="soft fine">{t('archive.streak')}</p>
        </div>
      </section>
      <Modes except="archive" />
    </main>
  );
}
