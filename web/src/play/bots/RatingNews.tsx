import type { VNode } from 'preact';
import { formatRating } from '../../game/progress/standing';
import { Button } from '../../ui/Button';
import { Change, signed } from '../../ui/Change';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/core';
import { r } from '../../words/rated';
import { idOf, type Match, match, whyUnrated } from './match';
import { type RatingStep, useRatingStep } from './useRating';
import './result.css';

/** A first rating has none. */
function changeIn({ before, after }: RatingStep): number | null {
  return before && after ? after.value - before.value : null;
}

/** What a finished game has done to the rating, or why it has done nothing. */
export function NewRating({ current }: { current: Match }): VNode {
  const step = useRatingStep(idOf(current));
  const reason = whyUnrated(current);
  const change = changeIn(step);
  return (
    <a class="new-rating" href="#/progress">
      <span aria-live="polite" aria-atomic="true">
        <small>{r(reason ? 'not' : 'rating')}</small>{' '}
        {reason ? (
          r(`short.${reason}`)
        ) : (
          <strong>
            {step.after ? formatRating(step.after) : '…'}{' '}
            {change !== null && <Change by={change} />}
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
  const by = change === null ? '' : ` (${signed(change)})`;
  return (
    <div class="notices" aria-live="polite">
      {step.after && (
        <p class="notice">
          {r('leave.counted', { rating: formatRating(step.after) + by })}
          <Button onClick={() => match.update({ left: null })}>{t('app.ok')}</Button>
        </p>
      )}
    </div>
  );
}
