import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/core';
import { r } from '../../words/rated';
import { idOf, type Match, match, whyUnrated } from './match';
import { type RatingStep, useRatingStep } from './useRating';
import './result.css';

/** "+12" or "−8", or nothing for a first rating. */
function changeIn({ before, after }: RatingStep): string {
  if (!before || !after) return '';
  const change = after.value - before.value;
  return change === 0 ? '±0' : `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
}

/** What a finished game has done to the rating, or why it has done nothing. */
export function NewRating({ current }: { current: Match }): VNode {
  const step = useRatingStep(idOf(current));
  const reason = whyUnrated(current);
  const change = changeIn(step);
  const caption = step.after?.settled === false ? 'guess' : 'rating';
  return (
    <a class="new-rating" href="#/progress">
      <span aria-live="polite" aria-atomic="true">
        <small>{r(reason ? 'not' : caption)}</small>{' '}
        {reason ? (
          r(`short.${reason}`)
        ) : (
          <strong>
            {step.after?.value ?? '…'}{' '}
            <span class={classes('change', change.startsWith('+') && 'gain')}>{change}</span>
          </strong>
        )}
      </span>
      <Icon name="next" />
    </a>
  );
}

/** Tells that the game which was left has counted. It goes with the person's next move. */
export function LeftNotice({ step }: { step: RatingStep }): VNode {
  const change = changeIn(step);
  return (
    <div class="notices" aria-live="polite">
      {step.after && (
        <p class="notice">
          {r('leave.counted', { rating: `${step.after.value}${change && ` (${change})`}` })}
          <Button onClick={() => match.update({ left: null })}>{t('app.ok')}</Button>
        </p>
      )}
    </div>
  );
}
