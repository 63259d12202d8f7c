import type { VNode } from 'preact';
import { dateOf, dayAt, dayOf } from '../../../base/days';
import { go, usePlace } from '../../../base/router';
import { formatDay } from '../../../words/dates';
import { t } from '../../../words/progress';
import { dayLink } from '../../puzzles/links';
import { Entry, GameEntry, PuzzleEntry } from '../parts/Entry';
import { Frame } from '../parts/Frame';
import { Paged } from '../parts/Paged';
import { playPadron } from '../parts/steps';
import { DayPicker } from './DayPicker';
import { type Activity, describeRun, useDays } from './days';

function pick(day: number): void {
  go(`#/progress/calendar?day=${dateOf(day)}`, { replace: true });
}

/** A month, and what was played on one of its days: by default the last on which anything was. */
export function CalendarPage(): VNode {
  const [days, today] = [useDays(), dayAt(Date.now())];
  const linked = dayOf(/^\d{4}-\d\d-\d\d$/.exec(usePlace().query.get('day') ?? '')?.[0] ?? '');
  const latest = days.size > 0 ? Math.max(...days.keys()) : today;
  const picked = Number.isNaN(linked) ? Math.min(latest, today) : linked;
  const activity = days.get(picked);
  return (
    <Frame class="beside-list" title={t('days.title')} step={days.has(today) ? null : playPadron()}>
      <section class="panel stack">
        <h2 class="caption-line">{describeRun(days, today)}</h2>
        <DayPicker days={days} today={today} picked={picked} onPick={pick} />
      </section>
      <section class="stack">
        <h2 class="caption-line list-title" aria-live="polite">
          {formatDay(picked, 'withWeekday')}
        </h2>
        {activity ? (
          <Paged items={entriesOf(activity, picked)}>{(entry) => entry}</Paged>
        ) : (
          <p class="explanation">{t('days.nothing')}</p>
        )}
      </section>
    </Frame>
  );
}

function entriesOf({ games, puzzles, hasDaily, practice }: Activity, day: number): VNode[] {
  const entries = [
    ...games.map((game) => (
      <GameEntry key={game.id} game={game} notes={[!game.rating && t('game.unrated')]}>
        {game.rating?.value}
      </GameEntry>
    )),
    ...puzzles.map((result) => <PuzzleEntry key={result.id} result={result} notes={[]} />),
  ];
  if (hasDaily && puzzles.length === 0) {
    const href = dayLink(dateOf(day));
    entries.push(
      <Entry key="daily" href={href} picture="yes" title={t('puzzles.daily')} notes={[]} />,
    );
  }
  if (practice) {
    const [href, title] = ['#/progress/practice', t('days.practice')];
    const note = t('days.right', { part: practice.solved, whole: practice.answered });
    entries.push(<Entry key="practice" href={href} picture="bulb" title={title} notes={[note]} />);
  }
  return entries.map((entry) => <li key={entry.key}>{entry}</li>);
}
