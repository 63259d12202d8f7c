import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeriesView, TableView } from '../../base/generated/party';
import { Button } from '../../ui/Button';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { Reactions } from '../party/Reactions';
import { ReturnButton } from '../party/ReturnButton';
import { guestIn, shortNameOf, sideAt } from '../visit/guests';
import { lobbyLink } from '../visit/places';
import { sentFor, sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';

/** The one obvious thing to do once a game is over. */
export function AfterGameAction({ table }: { table: TableView }): VNode | null {
  const { room, me } = useVisit();
  if (room.format.kind === 'series') {
    return <Rematch key={table.at.game} series={room.format} table={table} />;
  }
  if (!me) return null;
  return me.away ? <ReturnButton /> : <Reactions />;
}

function Rematch({ series, table }: { series: SeriesView; table: TableView }): VNode | null {
  const visit = useVisit();
  const { room, you, connection } = visit;
  const [hasAsked, setAsked] = useState(false);
  const here = [you.guest, ...sidesPlayedHere(visit, table).map((side) => table.players[side])];
  const own = series.players.find(({ guest }) => here.includes(guest));
  const other = series.players.find((player) => player !== own);
  if (!own) return null;
  if (!other) {
    return (
      <a class="button primary" href={lobbyLink(room.code)}>
        {t('series.invite')}
      </a>
    );
  }

  // A refusal can only mean that it was asked already, or that the table has moved on.
  async function ask(): Promise<void> {
    setAsked(true);
    const askers = series.players.filter(({ guest }) => here.includes(guest));
    const rematch = { type: 'rematch', game: table.at.game } as const;
    await Promise.all(askers.map(({ guest }) => connection.send(sentFor(visit, guest, rematch))));
    setAsked(false);
  }

  const name = shortNameOf(room, other.guest);
  const isWaiting = hasAsked || (own.ready && !here.includes(other.guest));
  const isAway = !guestIn(room, other.guest)?.present;
  let words = core('end.again', { name: shortNameOf(room, series.next_starter) });
  if (isWaiting) words = t(isAway ? 'series.waitingAway' : 'series.waiting', { name });
  else if (!sideAt(table, other.guest)) words = t('series.next', { name });
  else if (other.ready) words = t('series.wanted', { name });
  return (
    <Button primary disabled={isWaiting} onClick={ask}>
      <span class="one-line">{words}</span>
    </Button>
  );
}
