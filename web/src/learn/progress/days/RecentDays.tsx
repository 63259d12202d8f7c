import type { VNode } from 'preact';
import { classes } from '../../../ui/classes';
import { t } from '../../../words/progress';
import { type Days, describeRun } from './days';
import './days.css';

const SHOWN = 28;

/** The last four weeks at a glance. Its days are too small to tap, so it is one picture. */
export function RecentDays({ days, today }: { days: Days; today: number }): VNode {
  const shown = Array.from({ length: SHOWN }, (_, at) => today + 1 - SHOWN + at);
  const label = t('days.label', {
    count: shown.filter((day) => days.has(day)).length,
    total: SHOWN,
  });
  return (
    <>
      <h2 class="caption-line">{describeRun(days, today)}</h2>
      <div class="recent-days" role="img" aria-label={label}>
        {shown.map((day) => (
          <span key={day} class={classes(days.has(day) && 'played', day === today && 'today')} />
        ))}
      </div>
      {days.has(today - 2) && days.has(today - 1) && !days.has(today) && (
        <small>{t('days.keep')}</small>
      )}
    </>
  );
}
