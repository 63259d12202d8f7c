import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dateOf, dayOf } from '../../base/days';
import { useReply } from '../../base/engine/useReply';
import { go } from '../../base/router';
import { Trouble } from '../../game/trouble/Trouble';
import { askFirst } from '../../ui/question';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { formatDay } from '../../words/dates';
import { t } from '../../words/puzzles';
import { attemptAt } from './attempts';
import { dateAt, dateToShow } from './calendar';
import { Day } from './Day';
import { TODAY_LINK } from './links';
import { progress } from './progress';
import { saveDaily } from './saving';
import { ON_TIME, ticksOn } from './ticks';

/** The date that counts. It moves on when the person comes back, and never under their hands. */
function useOpenDate(): [string, () => void] {
  // An object, so that a date which stays is drawn again as no longer today's.
  const settled = () => ({ date: dateToShow(progress.get(), Date.now()) });
  const [open, setOpen] = useState(settled);
  const refresh = (): void => setOpen(settled());
  useLayoutEffect(() => {
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);
  return [open.date, refresh];
}

/** The puzzles of a `linked` date, or else today's, or those of one that is still being solved. */
export function Daily({ linked }: { linked?: string }): VNode {
  const [open, refresh] = useOpenDate();
  const today = dateAt(Date.now());
  const date = linked ?? open;
  const isDate = Number.isFinite(dayOf(date)) && dateOf(dayOf(date)) === date;
  const isToCome = date > today && date !== open;
  const reply = useReply('ramp', isDate && !isToCome ? { date } : null);
  if (!isDate || reply?.error) {
    return <Trouble title={core('trouble.link')} text={core('trouble.noScreen')} />;
  }

  const name = formatDay(dayOf(date), date.startsWith(today.slice(0, 4)) ? 'long' : 'longWithYear');
  if (isToCome) {
    return (
      <Trouble title={t('future.title')} text={t('future.text', { date: name })}>
        <a class="button primary" href={TODAY_LINK}>
          {t('daily')}
        </a>
      </Trouble>
    );
  }
  const title = date === today ? t('daily') : name;
  if (!reply?.answer) return <Waiting title={title} />;

  function showToday(): void {
    const saved = progress.get();
    const isAtStake =
      date < today &&
      dateToShow(saved, Date.now()) === date &&
      !(ticksOn(saved.months, date) & ON_TIME);
    const question = { title: t('leave.title'), text: t('leave.daily'), action: t('daily') };
    askFirst(isAtStake ? question : null, () => {
      // The unfinished one no longer holds its date open.
      saveDaily(attemptAt(today, progress.get()));
      if (linked) go(TODAY_LINK);
      else refresh();
    });
  }
  return (
    <Day
      key={date}
      title={title}
      date={date}
      ramp={reply.answer}
      counts={date === open || date === today}
      onToday={date === open && date !== today ? showToday : undefined}
    />
  );
}
