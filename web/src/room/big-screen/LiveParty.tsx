import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { RoomView } from '../../base/generated/party';
import { titleUnder } from '../../game/rules/house-rules';
import { classes } from '../../ui/classes';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { describeFormat } from '../party/situation';
import { shortNameOf } from '../visit/guests';
import { sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { Banner } from './Banner';
import { Bracket } from './Bracket';
import { FeaturedTable, FreeTable } from './FeaturedTable';
import { isCelebrating, NO_LINEUP, nextLineup } from './featuring';
import { LatestWins, useLatestWins } from './LatestWins';
import { useBeat } from './pages';
import { Scoreboard } from './Scoreboard';
import './live-party.css';

const MOST_BOARDS = 3;
/** A bracket takes the room of one board. */
const MOST_BESIDE_BRACKET = 2;
const RETHINK_MS = 1000;

/** A party in play: the boards most worth watching, who is wanted, and how it stands. */
export function LiveParty(): VNode {
  const visit = useVisit();
  const { room, tables } = visit;
  const { format } = room;
  const knockout = format.kind === 'tournament' && format.system === 'knockout' ? format : null;
  const isDuel = format.kind === 'series';
  const wins = useLatestWins();

  useBeat(RETHINK_MS);
  const now = Date.now();
  const lineup = useRef(NO_LINEUP);
  lineup.current = nextLineup(
    lineup.current,
    {
      tables,
      most: knockout ? MOST_BESIDE_BRACKET : MOST_BOARDS,
      isPlayedHere: (table) => sidesPlayedHere(visit, table).length > 0,
    },
    now,
  );
  const { spots } = lineup.current;
  const hasSmallBoards = spots.length === (knockout ? MOST_BESIDE_BRACKET : MOST_BOARDS);

  return (
    <div class={classes('live-party', knockout && 'with-bracket', isDuel && 'duel')}>
      <header>
        <h2 class="one-line">{titleOf(room)}</h2>
        {tables.length > spots.length && (
          <p class="table-count">
            {t('heading.tables', { shown: spots.length, count: tables.length })}
          </p>
        )}
        <p class="live-party-rule one-line">{ruleOf(room)}</p>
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
      {knockout ? <Bracket knockout={knockout} /> : !isDuel && <Scoreboard />}
    </div>
  );
}

function titleOf(room: RoomView): string {
  const { format, settings } = room;
  const [first, second] =
    format.kind === 'series' ? format.players.map(({ guest }) => shortNameOf(room, guest)) : [];
  const title = first && second ? t('heading.series', { first, second }) : describeFormat(room);
  const chosen = settings.no_center_added
    ? settings.rules.replace(',no-center', '')
    : settings.rules;
  return titleUnder(title, chosen);
}

function ruleOf({ format, settings }: RoomView): string {
  if (settings.no_center_added) return t('heading.noCenter');
  switch (format.kind) {
    case 'winner_stays':
      return t('heading.cap', { count: format.streak_cap });
    case 'tournament':
      return party(`format.${format.system}Help`);
    case 'crowd': {
      const game = Math.min(format.games, format.wins + format.draws + format.losses + 1);
      return `${party('vote.game', { game, games: format.games })} ${party('format.crowdHelp')}`;
    }
    case 'series':
      return format.kept ? party('format.seriesHelp') : t('heading.more');
  }
}
