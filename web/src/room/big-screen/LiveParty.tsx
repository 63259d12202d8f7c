import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../words/screen';
import { describeGameNumber } from '../party/score';
import { useVisit } from '../visit/visit';
import { useChime } from './Calls';
import { EmptyFeature, Feature } from './Feature';
import { stagingOf } from './formats';
import { Recap, storyOf } from './Recap';
import type { Show } from './useShow';
import { Wings } from './Wings';
import './live-party.css';

/** A party in play: one game, large, and the rest of the party, small. */
export function LiveParty({ featured, elsewhere }: Show): VNode {
  const { room } = useVisit();
  const [ply, setPly] = useState(0);
  const story = featured && storyOf(featured);
  useChime();
  return (
    <div class="live-party">
      {featured ? (
        <Feature key={featured.table.at.game} featured={featured} ply={ply} onPly={setPly} />
      ) : (
        <EmptyFeature />
      )}
      <Wings
        featured={featured}
        elsewhere={elsewhere}
        recap={
          story && (
            <Recap
              featured={featured}
              story={story}
              ply={featured.act === 'replay' ? ply : undefined}
            />
          )
        }
      />
      <p class="live-party-rule one-line">
        {describeGameNumber(room, Boolean(featured?.table.ending))}{' '}
        {room.settings.no_center_added ? t('heading.noCenter') : stagingOf(room).rule}
      </p>
    </div>
  );
}
