import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing, TournamentView } from '../../base/generated/party';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { Pictured } from './Pictured';
import './standings.css';

/** A tournament's pairings or its bracket, a round at a time, with the one in play unfolded. */
export function Rounds({ tournament }: { tournament: TournamentView }): VNode {
  const { system, round, rounds } = tournament;
  const isKnockout = system === 'knockout';
  return (
    <section class="rounds">
      <h2 class="caption-line">{t(isKnockout ? 'round.bracket' : 'round.all')}</h2>
      {rounds.map((pairings, at) => (
        <Round
          key={at}
          title={roundTitle(tournament, at + 1)}
          pairings={pairings}
          unfolds={at + 1 === round || (isKnockout && pairings.length <= 2)}
        />
      ))}
    </section>
  );
}

interface RoundProps {
  title: string;
  pairings: Pairing[];
  unfolds: boolean;
}

/** A folded round is left empty, since a round robin has up to a thousand names to fit. */
function Round({ title, pairings, unfolds }: RoundProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details open={unfolds} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {(unfolds || isOpen) && (
        <ul>
          {pairings.map((pairing, place) => (
            <PairingCard key={place} pairing={pairing} />
          ))}
        </ul>
      )}
    </details>
  );
}

export function roundTitle({ system, total_rounds }: TournamentView, round: number): string {
  const toGo = system === 'knockout' ? total_rounds - round : null;
  if (toGo === 0) return t('round.final');
  return toGo === 1 ? t('round.semifinals') : t('round.number', { round });
}

/** How a pairing stands, in a word. */
export function describePairing({ state, winner }: Pairing): string {
  if (state === 'waiting') return '';
  return t(state === 'walkover' && winner === null ? 'pairing.unplayed' : `pairing.${state}`);
}

function PairingCard({ pairing }: { pairing: Pairing }): VNode {
  const { you } = useVisit();
  const { state, winner } = pairing;
  const isOpen = state === 'waiting';
  const guests = pairing.guests.filter((guest) => isOpen || guest !== null);
  return (
    <li class="pairing" aria-current={you.guest !== null && guests.includes(you.guest)}>
      {guests.map((guest, seat) => {
        const hasWon = guest !== null && guest === winner;
        const isNoted = winner === null ? seat === 0 && !isOpen : hasWon;
        return (
          <p key={seat} class={hasWon && state !== 'bye' ? 'winner' : undefined}>
            {guest === null ? (
              t('pairing.unknown')
            ) : (
              <Pictured guest={guest} mood={hasWon ? 'joy' : undefined} />
            )}{' '}
            {isNoted && <small>{describePairing(pairing)}</small>}
          </p>
        );
      })}
    </li>
  );
}
