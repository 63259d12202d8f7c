import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { Reactions } from '../party/Reactions';
import { ReturnButton } from '../party/ReturnButton';
import { guestIn, isAbsent, shortNameOf, sideAt } from '../visit/guests';
import { lobbyLink } from '../visit/places';
import { sentFor, sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { LendButton, tableToLend } from './lending';

/** The one obvious thing to do once a game is over. */
export function AfterGameAction({ table }: { table: LiveTable }): VNode | null {
  const visit = useVisit();
  const { room, me } = visit;
  if (!room.party.paced) return <Rematch key={table.at.game} table={table} />;
  const lent = tableToLend(visit);
  if (lent) return <LendButton table={lent} />;
  if (!me) return null;
  return me.away ? <ReturnButton /> : <Reactions />;
}

function Rematch({ table }: { table: LiveTable }): VNode | null {
  const visit = useVisit();
  const { room, me, connection } = visit;
  const [hasAsked, setAsked] = useState(false);
  const played = sidesPlayedHere(visit, table).map((side) => guestIn(room, table.seats[side]));
  const here = room.guests.filter((guest) => guest === me || played.includes(guest));
  const askers = here.filter(({ now }) => now?.kind === 'rematch');
  const own = askers[0]?.now;
  if (own?.kind !== 'rematch') {
    if (!here.some(({ now }) => now?.kind === 'need_opponent')) return null;
    return (
      <a class="button primary" href={lobbyLink(room.code)}>
        {t('series.invite')}
      </a>
    );
  }

  // A refusal can only mean that it was asked already, or that the table has moved on.
  async function ask(): Promise<void> {
    setAsked(true);
    const rematch = { type: 'rematch', game: table.at.game } as const;
    await Promise.all(askers.map(({ id }) => connection.send(sentFor(visit, id, rematch))));
    setAsked(false);
  }

  const { opponent, starter, asked } = own;
  const name = shortNameOf(room, opponent);
  const theirs = guestIn(room, opponent)?.now;
  const isWaiting = hasAsked || (asked && askers.length === 1);
  let words = core('end.again', { name: shortNameOf(room, starter) });
  if (isWaiting)
    words = t(isAbsent(room, opponent) ? 'series.waitingAway' : 'series.waiting', { name });
  else if (!sideAt(table, opponent)) words = t('series.next', { name });
  else if (theirs?.kind === 'rematch' && theirs.asked) words = t('series.wanted', { name });
  return (
    <Button primary disabled={isWaiting} onClick={ask}>
      <span class="one-line">{words}</span>
    </Button>
  );
}
