import type { VNode } from 'preact';
import type { Seat } from '../../base/generated/party';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { describeTies, hasBegun } from '../party/ranking';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { usePages } from './pages';
import './scoreboard.css';

const ALWAYS_SHOWN = 3;

/** The standings in so many rows. The leaders stay, and everybody else gets a turn below them. */
export function Leaders({ rows }: { rows: number }): VNode {
  const { room } = useVisit();
  const { standings, pickers } = room.party;
  const { shown, page } = usePages(standings.slice(ALWAYS_SHOWN), rows - ALWAYS_SHOWN);
  const isRanked = hasBegun(room.party);
  const [picker] = pickers;
  return (
    <>
      <section class="leaders" style={{ '--rows': rows }}>
        <h2>{party(`standings.${room.party.scoring}`)}</h2>
        <ol class={page > 0 ? 'turned' : undefined}>
          {[...standings.slice(0, ALWAYS_SHOWN), ...shown].map(({ guest, rank, points }) => (
            <Tally key={guest} rank={isRanked ? rank : undefined} guest={guest} figure={points} />
          ))}
        </ol>
      </section>
      {picker && (
        <section class="best-picker">
          <h2>{t('standings.picker')}</h2>
          <ul>
            <Tally guest={picker.guest} figure={picker.points} />
          </ul>
        </section>
      )}
      {room.party.scoring === 'points' && <p class="tie-rule">{describeTies(room.party)}</p>}
    </>
  );
}

interface TallyProps {
  rank?: number;
  guest: Seat;
  figure: number;
}

export function Tally({ rank, guest, figure }: TallyProps): VNode {
  return (
    <li class="tally">
      {rank && <small>{rank}</small>} <GuestName guest={guest} />{' '}
      {/* A new element for each figure, so that a change pops. */}
      <strong key={figure}>{figure}</strong>
    </li>
  );
}
