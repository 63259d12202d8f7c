import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { go, usePlace } from '../base/router';
import { useAwake } from '../ui/useAwake';
import type { LiveTable } from './connection/state';
import { ClaimSheet } from './lobby/Claims';
import { Lobby } from './lobby/Lobby';
import { FloatingReactions } from './party/FloatingReactions';
import { summonsOf, useChime } from './table/attention';
import { PlayedTable } from './table/PlayedTable';
import { VotingTable } from './table/VotingTable';
import { WatchedTable } from './table/WatchedTable';
import { ownTable, sideAt } from './visit/guests';
import { mainTable, roomLink } from './visit/places';
import { sidesPlayedHere } from './visit/sides-played';
import { useVisit, type Visit } from './visit/visit';

/** The room, for a guest or a host: a table or the lobby. */
export function TableOrLobby(): VNode {
  const visit = useVisit();
  const { room, tables, you } = visit;
  const [, , part, number] = usePlace().path;
  const watched = tables.find(({ id }) => part === 'table' && `${id}` === number);
  const table = part ? watched : mainTable(visit);
  useChime(summonsOf(visit));
  useAwake(room.party.phase !== 'over');

  // A new game calls its players from wherever they are. One that only starts afresh under new
  // settings does not, since the host may still be choosing them.
  const seating = seatingOf(visit);
  const seated = useRef(seating);
  const isGone = part === 'table' && !watched;
  useLayoutEffect(() => {
    const isCalled = seating && seating !== seated.current;
    if (isCalled || isGone) go(roomLink(room.code), { replace: true });
    seated.current = seating;
  }, [seating, isGone]);

  return (
    <>
      {table ? <AnyTable key={table.id} table={table} /> : <Lobby />}
      {!ownTable(tables, you.guest) && <FloatingReactions />}
      <ClaimSheet />
    </>
  );
}

function seatingOf({ room, tables, me }: Visit): string | undefined {
  if (me?.now?.kind === 'vote') return `party ${room.party.number}`;
  const seats = ownTable(tables, me?.id ?? null)?.seats;
  return seats && `${room.party.number} ${seats.x} ${seats.o}`;
}

function AnyTable({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  if (sideAt(table, 'team')) return <VotingTable table={table} />;
  const sides = sidesPlayedHere(visit, table);
  if (sides.length === 0) return <WatchedTable table={table} />;
  return <PlayedTable table={table} sides={sides} />;
}
