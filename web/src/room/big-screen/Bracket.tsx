import type { VNode } from 'preact';
import type { Pairing, TournamentView } from '../../base/generated/party';
import { classes } from '../../ui/classes';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { describePairing, roundTitle } from '../party/Rounds';
import { GuestName } from '../widgets/GuestName';
import { usePages } from './pages';
import '../party/unplayed.css';
import './bracket.css';

const COLUMNS = 3;
const PAIRINGS_A_PAGE = 8;

/** A knockout from the round in play on: three rounds at once, and a large one part by part. */
export function Bracket({ knockout }: { knockout: TournamentView }): VNode {
  const { round, rounds } = knockout;
  const first = Math.max(0, Math.min(round - 1, rounds.length - COLUMNS));
  const columns = rounds.slice(first, first + COLUMNS);
  const { page, pages } = usePages(columns[0] ?? [], PAIRINGS_A_PAGE);
  const partOf = (pairings: Pairing[]): Pairing[] =>
    pairings.slice((page * pairings.length) / pages, ((page + 1) * pairings.length) / pages);
  return (
    <section class="bracket">
      <h2>
        {pages > 1 ? t('bracket.part', { part: page + 1, count: pages }) : party('round.bracket')}
      </h2>
      <div class={classes('bracket-rounds', columns.length < COLUMNS && 'few')}>
        {columns.map((pairings, at) => (
          <div key={first + at} class={classes('bracket-round', first + at + 1 === round && 'now')}>
            <h3>{roundTitle(knockout, first + at + 1)}</h3>
            <ol>
              {partOf(pairings).map((pairing, place) => (
                <Meeting key={place} pairing={pairing} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}

function Meeting({ pairing }: { pairing: Pairing }): VNode {
  const { guests, state, winner } = pairing;
  const isDecided = winner !== null && state !== 'bye';
  const isUnplayed = state === 'walkover' || state === 'lot';
  return (
    <li>
      <div class={classes('meeting', state === 'playing' && 'under-way')}>
        {guests.map((guest, seat) => (
          <p key={seat} class={classes(isDecided && (guest === winner ? 'through' : 'dropped'))}>
            {guest === null ? (
              <i>{state === 'bye' && describePairing(pairing)}</i>
            ) : (
              <GuestName guest={guest} />
            )}
          </p>
        ))}
        {isUnplayed && <small class="unplayed">{describePairing(pairing)}</small>}
      </div>
    </li>
  );
}
