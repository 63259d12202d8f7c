import type { VNode } from 'preact';
import type { Pairing, TournamentView } from '../../base/generated/party';
import { classes } from '../../ui/classes';
import { describePairing, roundTitle } from '../party/Rounds';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { usePages } from './pages';
import './bracket.css';

const COLUMNS = 2;
const PAIRINGS_A_PAGE = 4;

/** A knockout's round in play and the one after, a large one part by part. */
export function Bracket({ knockout }: { knockout: TournamentView }): VNode {
  const { round, rounds } = knockout;
  const first = Math.max(0, Math.min(round - 1, rounds.length - COLUMNS));
  const columns = rounds.slice(first, first + COLUMNS);
  const { page, pages } = usePages(columns[0] ?? [], PAIRINGS_A_PAGE);
  const partOf = (pairings: Pairing[]): Pairing[] =>
    pairings.slice((page * pairings.length) / pages, ((page + 1) * pairings.length) / pages);
  return (
    <div class="bracket">
      {columns.map((pairings, at) => (
        <section key={first + at} class="bracket-round">
          <h2 class="caption-line">{roundTitle(knockout, first + at + 1)}</h2>
          <ol>
            {partOf(pairings).map((pairing, place) => (
              <Meeting key={place} pairing={pairing} />
            ))}
          </ol>
        </section>
      ))}
    </div>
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
              <>
                <GuestFace guest={guest} plain />
                <GuestName guest={guest} />
              </>
            )}
          </p>
        ))}
        {isUnplayed && <small class="unplayed">{describePairing(pairing)}</small>}
      </div>
    </li>
  );
}
