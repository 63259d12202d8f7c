import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { titleUnder } from '../../game/rules/house-rules';
import { classes } from '../../ui/classes';
import { t } from '../../words/screen';
import { describeFormat } from '../party/formats';
import { sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { GuestLine } from '../widgets/GuestName';
import { Banner } from './Banner';
import { FeaturedTable, FreeTable } from './FeaturedTable';
import { isCelebrating, NO_LINEUP, nextLineup } from './featuring';
import { stagingOf } from './formats';
import { LatestWins, useLatestWins } from './LatestWins';
import { useBeat } from './pages';
import './live-party.css';

const MOST_BOARDS = 3;
/** A bracket takes the room of one board. */
const MOST_BESIDE_BRACKET = 2;
const RETHINK_MS = 1000;

/** A party in play: the boards most worth watching, who is wanted, and how it stands. */
export function LiveParty(): VNode {
  const visit = useVisit();
  const { room, tables } = visit;
  const { title, rule, layout, beside } = stagingOf(room);
  const most = layout === 'with-bracket' ? MOST_BESIDE_BRACKET : MOST_BOARDS;
  const wins = useLatestWins();

  useBeat(RETHINK_MS);
  const now = performance.now();
  const lineup = useRef(NO_LINEUP);
  lineup.current = nextLineup(
    lineup.current,
    {
      tables,
      most,
      isPlayedHere: (table) => sidesPlayedHere(visit, table).length > 0,
    },
    now,
  );
  const { spots } = lineup.current;
  const hasSmallBoards = spots.length === most;

  return (
    <div class={classes('live-party', layout, room.party.phase === 'paused' && 'on-hold')}>
      <header>
        <h2>
          <GuestLine text={titleUnder(title || describeFormat(room), room.chosen_rules)} />
        </h2>
        {tables.length > spots.length && (
          <p class="table-count">
            {t('heading.tables', { shown: spots.length, count: tables.length })}
          </p>
        )}
        <p class="live-party-rule one-line">
          {room.settings.no_center_added ? t('heading.noCenter') : rule}
        </p>
      </header>
      <div class={classes('spots', spots.length <= 1 && 'alone', hasSmallBoards && 'small')}>
        {spots.map((spot, at) =>
          spot.table ? (
            <FeaturedTable
              key={spot.table.at.game}
              table={spot.table}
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
