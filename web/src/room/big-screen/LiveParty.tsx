import type { VNode } from 'preact';
import { titleUnder } from '../../game/rules/house-rules';
import { classes } from '../../ui/classes';
import { t } from '../../words/screen';
import { describeFormat } from '../party/formats';
import { GuestLine } from '../widgets/GuestName';
import { Banner } from './Banner';
import { FeaturedTable, FreeTable } from './FeaturedTable';
import { isCelebrating } from './featuring';
import { stagingOf } from './formats';
import { LatestWins, useLatestWins } from './LatestWins';
import { mostBoards, type Scene } from './useScene';
import './live-party.css';

/** A party in play: the boards most worth watching, who is wanted, and how it stands. */
export function LiveParty({ visit, spots, now }: Scene): VNode {
  const { room, outlines } = visit;
  const { title, rule, layout, beside } = stagingOf(room);
  const wins = useLatestWins();
  const hasSmallBoards = spots.length === mostBoards(visit);

  return (
    <div class={classes('live-party', layout, room.party.phase === 'paused' && 'on-hold')}>
      <header>
        <h2>
          <GuestLine text={titleUnder(title || describeFormat(room), room.chosen_rules)} />
        </h2>
        {outlines.length > spots.length && (
          <p class="table-count">
            {t('heading.tables', { shown: spots.length, count: outlines.length })}
          </p>
        )}
        <p class="live-party-rule one-line">
          {room.settings.no_center_added ? t('heading.noCenter') : rule}
        </p>
      </header>
      <div class={classes('spots', spots.length <= 1 && 'alone', hasSmallBoards && 'small')}>
        {spots.map((spot, at) =>
          spot.table?.whole ? (
            <FeaturedTable
              key={spot.table.game}
              table={spot.table.whole}
              isCelebrating={isCelebrating(spot, now)}
            />
          ) : (
            <FreeTable key={`free ${at}`} />
          ),
        )}
        {spots.length === 0 && <FreeTable />}
        {hasSmallBoards && <LatestWins wins={wins} count={spots.length} />}
      </div>
      <Banner mayGrow={hasSmallBoards} />
      {beside}
    </div>
  );
}
