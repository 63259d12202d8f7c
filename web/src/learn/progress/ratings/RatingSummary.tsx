import type { VNode } from 'preact';
import { useSignal } from '../../../base/signal';
import { standing } from '../../../game/progress/standing';
import { Change } from '../../../ui/Change';
import { Face } from '../../../ui/Face';
import { DrawnFace } from '../../../ui/faces/DrawnFace';
import { GREETERS } from '../../../ui/faces/greeters';
import { b } from '../../../words/bots';
import { t } from '../../../words/progress';
import { Graph, type Point } from '../parts/Graph';
import { describeStanding, recentChange } from './ratings';

/** The rating, where it stands among the bots, and how it got there. */
export function RatingSummary({ points, steers }: { points: Point[]; steers?: boolean }): VNode {
  const { rating, anchors } = useSignal(standing);
  const recent = rating?.settled && recentChange(points);
  const guides = anchors.map(({ level, rating }) => ({
    value: rating,
    label: (
      <>
        <Face character={level} />
        {b(level)}
      </>
    ),
  }));
  return (
    <>
      <div class="headline-figure">
        <DrawnFace figure={GREETERS.avocado} mood={recent && recent.by > 0 ? 'joy' : 'smile'} />
        {rating ? (
          <h2>
            <span class="unseen">{t('rating.title')} </span>
            <span class="large-figure">{rating.value}</span>{' '}
            <small>{rating.settled ? describeStanding(rating, anchors) : t('rating.guess')}</small>
          </h2>
        ) : (
          <h2>
            {t('rating.none')} <small>{t('rating.noneHelp')}</small>
          </h2>
        )}
        {recent && (
          <p>
            <Change by={recent.by} /> <small>{t('rating.recent', recent)}</small>
          </p>
        )}
      </div>
      <Graph points={points} guides={guides} steers={steers} />
    </>
  );
}
