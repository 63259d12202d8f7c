import type { VNode } from 'preact';
import { useSignal } from '../../../base/signal';
import { ownGames } from '../../../game/progress/history';
import { Change } from '../../../ui/Change';
import { t } from '../../../words/progress';
import { GameEntry } from '../parts/Entry';
import { Frame } from '../parts/Frame';
import { formatDate } from '../parts/format';
import { Paged } from '../parts/Paged';
import { playPadron } from '../parts/steps';
import { RatingSummary } from './RatingSummary';
import { ratingPoints } from './ratings';

/** The rated games, each with what it did to the rating. */
export function RatingPage(): VNode {
  const points = ratingPoints(useSignal(ownGames).games);
  const isSettled = points[points.length - 1]?.result.rating?.settled;
  return (
    <Frame class="beside-list" title={t('rating.title')} step={isSettled ? null : playPadron()}>
      <div class="stack">
        <section class="panel">
          <RatingSummary points={points} steers />
        </section>
        <p class="explanation">{t('rating.help')}</p>
      </div>
      <Paged items={[...points].reverse()} isDated>
        {({ result, time, value, change }) => (
          <li key={result.id}>
            <GameEntry game={result} notes={[formatDate(time)]}>
              {value} {change !== null && <Change by={change} />}
            </GameEntry>
          </li>
        )}
      </Paged>
    </Frame>
  );
}
