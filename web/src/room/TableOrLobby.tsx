import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableId } from '../base/generated/party';
import { go, usePlace } from '../base/router';
import { useAwake } from '../ui/useAwake';
import { useDelay } from '../ui/useDelay';
import type { LiveTable } from './connection/state';
import { useFollowing } from './connection/useFollowing';
import { CardScreen } from './finale/CardScreen';
import type { OwnCard } from './finale/useOwnCard';
import { ClaimSheet } from './lobby/Claims';
import { Lobby } from './lobby/Lobby';
import { unfoldedTables } from './lobby/TableList';
import { FloatingReactions } from './party/FloatingReactions';
import { mayVoteAt } from './party/votes';
import { summonsOf, useChime } from './table/attention';
import { PlayedTable } from './table/PlayedTable';
import { VotingTable } from './table/VotingTable';
import { WatchedTable } from './table/WatchedTable';
import { ownTable, sideAt } from './visit/guests';
import { linkedTable, mainTable, roomLink } from './visit/places';
import { sidesPlayedHere } from './visit/sides-played';
import { useVisit, type Visit } from './visit/visit';

/** How long a table stays up for the lobby's boards to come, so that its cards do not jump. */
const LOBBY_WAIT_MS = 400;

/** The room, for a guest or a host: a table, the lobby, or at the end their card. */
export function TableOrLobby({ card }: { card: OwnCard }): VNode {
  const visit = useVisit();
  const { room, outlines, tables, you } = visit;
  const { path } = usePlace();
  const watched = outlines.find(({ id }) => id === linkedTable(path))?.id;
  const table = useShownTable(visit, watched ?? (path[2] ? undefined : mainTable(visit)?.id));
  useChime(summonsOf(visit));
  useAwake(room.party.phase !== 'over');

  // A new game calls its players from wherever they are. One that only starts afresh under new
  // settings does not, since the host may still be choosing them.
  const seating = seatingOf(visit);
  const seated = useRef(seating);
  const isGone = path[2] === 'table' ? !watched : path[2] === 'invite';
  useLayoutEffect(() => {
    const isCalled = seating && seating !== seated.current;
    if (isCalled || isGone) go(roomLink(room.code), { replace: true });
    seated.current = seating;
  }, [seating, isGone]);

  // So does the end of the party, to their card. Whoever ran it may have more to do.
  const hadCard = useRef(Boolean(card));
  useLayoutEffect(() => {
    const isNew = card && !hadCard.current;
    if (isNew && !you.role) go(roomLink(room.code), { replace: true });
    hadCard.current = Boolean(card);
  }, [Boolean(card)]);

  function screen(): VNode {
    if (table) return <AnyTable key={table.id} table={table} />;
    if (card && !path[2]) return <CardScreen card={card === 'coming' ? undefined : card} />;
    return <Lobby />;
  }

  return (
    <>
      {screen()}
      {!ownTable(tables, you.guest) && <FloatingReactions />}
      <ClaimSheet />
    </>
  );
}

/** The wanted table, or none for the lobby. The last screen stays until the next has its boards. */
function useShownTable(visit: Visit, wanted: TableId | undefined): LiveTable | undefined {
  const { tables, connection } = visit;
  const whole = (id: TableId): LiveTable | undefined => tables.find((it) => it.id === id);
  const shown = useRef<LiveTable | undefined>(undefined);
  const [, redraw] = useState({});
  const needed = wanted ? [wanted] : shown.current ? unfoldedTables(visit) : [];
  useFollowing(connection, needed);
  if (needed.every(whole)) shown.current = wanted ? whole(wanted) : undefined;

  function giveUp(): void {
    shown.current = undefined;
    redraw({});
  }
  const awaitsLobby = !wanted && shown.current !== undefined;
  useDelay(LOBBY_WAIT_MS, awaitsLobby ? giveUp : null, [awaitsLobby]);
  return shown.current;
}

function seatingOf({ room, tables, me }: Visit): string | undefined {
  if (me?.now?.kind === 'vote') return `party ${room.party.number}`;
  const seats = ownTable(tables, me?.id ?? null)?.seats;
  return seats && `${room.party.number} ${seats.x} ${seats.o}`;
}

function AnyTable({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  const sides = sidesPlayedHere(visit, table);
  // A host votes as well as lending their phone to a champion who has none.
  const isVoting = sides.length === 0 || mayVoteAt(visit, table);
  if (sideAt(table, 'team') && isVoting) return <VotingTable table={table} />;
  if (sides.length === 0) return <WatchedTable table={table} />;
  return <PlayedTable table={table} sides={sides} />;
}
