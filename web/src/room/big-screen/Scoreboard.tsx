import type { VNode } from 'preact';
import type { GuestId, Pairing, TournamentView } from '../../base/generated/party';
import { t } from '../../words/screen';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestLine, GuestName } from '../widgets/GuestName';
import { Leaders, Tally } from './Leaders';
import { usePages } from './pages';
import './scoreboard.css';

const NAMED_IN_LINE = 4;
const NAMED_PAIRS = 4;
const NAMED_MOVES = 4;

/** The column beside the boards: who is next, and who leads. */
export function Scoreboard({ above, rows }: { above: VNode; rows: number }): VNode {
  return (
    <div class="scoreboard">
      {above}
      <Leaders rows={rows} />
    </div>
  );
}

export function Line({ line }: { line: GuestId[] }): VNode {
  const unnamed = line.length - NAMED_IN_LINE;
  return (
    <section class="coming">
      <h2>
        {t('next.title')} {unnamed > 0 && <small>{t('next.more', { count: unnamed })}</small>}
      </h2>
      {line.length === 0 && <p class="soft">{t('next.nobody')}</p>}
      <ol class="in-line">
        {line.slice(0, NAMED_IN_LINE).map((guest) => (
          <li key={guest}>
            <GuestName guest={guest} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function NextRound({ tournament }: { tournament: TournamentView }): VNode {
  const { round, rounds } = tournament;
  const pairs = (rounds[round] ?? []).filter(({ guests }) => !guests.includes(null));
  const { shown } = usePages(pairs, NAMED_PAIRS);
  return (
    <section class="coming next-round">
      <h2>{t('next.round')}</h2>
      {pairs.length === 0 && <p class="soft">{t('next.none')}</p>}
      <ul class="pairs">
        {shown.map(({ guests: [first, second] }) => (
          <li key={first}>
            <GuestName guest={first} /> <small>{t('next.versus')}</small>{' '}
            <GuestName guest={second} />
          </li>
        ))}
      </ul>
      <Byes pairings={rounds[round]} />
    </section>
  );
}

/** Its line is kept even in a round with no bye, so that the standings hold still. */
export function Byes({ pairings }: { pairings?: Pairing[] }): VNode {
  const { room } = useVisit();
  const bye = pairings?.find(({ state }) => state === 'bye');
  const guest = bye?.guests.find((guest) => guest !== null);
  return (
    <p class="bye">{guest && <GuestLine text={t('next.bye', { name: nameOf(room, guest) })} />}</p>
  );
}

export function Votes(): VNode | null {
  const { room, tables } = useVisit();
  const { score } = room.party;
  if (!score) return null;
  const votes = tables[0]?.poll?.votes ?? [];
  const most = votes[0]?.guests.length ?? 1;
  return (
    <>
      <section class="crowd-score">
        <h2>{t('votes.score')}</h2>
        <ul>
          <Tally guest={score.seats[0]} figure={score.wins[0]} />
          <Tally guest={score.seats[1]} figure={score.wins[1]} />
        </ul>
      </section>
      <section class="coming votes">
        <h2>{t('votes.title')}</h2>
        <ol class="vote-bars">
          {votes.slice(0, NAMED_MOVES).map(({ move, guests }) => (
            <li key={move} style={{ '--share': guests.length / most }}>
              <span translate={false}>{move}</span> <strong>{guests.length}</strong>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
