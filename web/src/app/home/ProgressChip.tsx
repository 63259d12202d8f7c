import type { VNode } from 'preact';
import { useSignal } from '../../base/signal';
import { formatRating, standing } from '../../game/progress/standing';
import { DrawnFace } from '../../ui/faces/DrawnFace';
import { GREETERS } from '../../ui/faces/greeters';
import { t } from '../../words/core';

/** The way to `#/progress`, with the rating once there is one. */
export function ProgressChip(): VNode {
  const { rating } = useSignal(standing);
  const label = rating
    ? t(rating.settled ? 'home.rating' : 'home.firstGuess', { rating: rating.value })
    : undefined;
  return (
    <a class="home-chip" href="#/progress" aria-label={label} title={label}>
      <DrawnFace figure={GREETERS.avocado} />
      {rating ? <strong>{formatRating(rating)}</strong> : t('home.progress')}
    </a>
  );
}
