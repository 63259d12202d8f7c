import type { VNode } from 'preact';
import { dateOf, dayOf } from '../../base/days';
import { go, usePlace } from '../../base/router';
import { useSignal } from '../../base/signal';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { Month, monthAround } from '../../ui/Month';
import { formatDay } from '../../words/dates';
import { t } from '../../words/puzzles';
import { dateAt, dateToShow } from './calendar';
import { dayLink, monthLink, TODAY_LINK } from './links';
import { Modes } from './Modes';
import { progress } from './progress';
import { GradeFace } from './Steps';
import { usePuzzleSummary } from './summary';
import { ON_TIME, SLOTS, solvedOn, ticksOn } from './ticks';
import './archive.css';

const FIRST_MONTH = '1970-01';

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
  const [, next] = monthAround(first);

  function cell(day: number, number: number): VNode {
    const date = dateOf(day);
    if (date > today) return <span class="day">{number}</span>;
    const count = solvedOn(saved.months, date).length;
    const isOnTime = Boolean(ticksOn(saved.months, date) & ON_TIME);
    const name = formatDay(day, 'long');
    return (
      <a
        class={classes('day', isOnTime && 'played', date === today && 'today')}
        href={date === dateToShow(saved, Date.now()) ? TODAY_LINK : dayLink(date)}
        aria-current={date === today ? 'date' : undefined}
        aria-label={t(isOnTime ? 'archive.dayOnTime' : 'archive.day', { date: name, count })}
      >
        {number}
        <span class="pips">
          {SLOTS.map((pip) => (
            <i key={pip} class={classes(pip < count && 'solved')} />
          ))}
        </span>
      </a>
    );
  }
  const dates = Array.from({ length: next - first }, (_, at) => dateOf(first + at));
  const solved = dates.flatMap((date) => solvedOn(saved.months, date)).length;
  return (
    <main class="puzzle-page">
      <Header title={t('archive')} />
      <section class="panel stack">
        <Month
          shown={first}
          note={t('tally', { count: solved })}
          earlier={month > FIRST_MONTH ? first - 1 : null}
          later={month < latest ? next : null}
          onTurn={(day) => go(monthLink(dateOf(day)), { replace: true })}
          cell={cell}
        />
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
