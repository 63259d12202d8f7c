import { useLayoutEffect } from 'preact/hooks';
import type { Awaited, GuestView, PairStatus } from '../../base/generated/party';
import { sideAt } from '../visit/guests';
import { forgetPair, notePair } from '../visit/pairs';
import { isProposedTo, rivalOf, wantsRematch } from '../visit/rival';
import type { Visit } from '../visit/visit';

function awaitedOf(visit: Visit, me: GuestView): Awaited | null {
  const table = visit.tables.find(({ ending }) => !ending);
  const side = table && sideAt(table, me.id);
  if (side && side === table.view.chooser) return 'move';
  const isOffered = table?.offer && table.offer.by !== side;
  if (isOffered || isProposedTo(visit) || visit.room.claims.length > 0) return 'answer';
  return me.now?.kind === 'rematch' && !me.now.asked ? 'rematch' : null;
}

/** What the server would say of this room, if it were asked: `Room::status` in Rust. */
function statusOf(visit: Visit): PairStatus | null {
  const { room, me, tables } = visit;
  const [table, rival] = [tables[0], rivalOf(visit)];
  if (!me || !rival) return null;
  const { name, character, present, departure } = rival;
  const record = room.party.standings.find(({ guest }) => guest === me.id);
  return {
    code: room.code,
    strangers: false,
    opponent: room.pair?.vacant ? null : { name, character, present, left: departure !== null },
    waiting: awaitedOf(visit, me),
    rematch_wanted: wantsRematch(rival),
    wins: record?.wins ?? 0,
    losses: record?.losses ?? 0,
    draws: record?.draws ?? 0,
    board: table ? { pieces: table.view.pieces, gold: table.gold, last: table.view.last } : null,
  };
}

/** Keeps the room's entry among this browser's games true, so that home is right with no request. */
export function useListing(visit: Visit): void {
  const status = statusOf(visit);
  useLayoutEffect(() => {
    if (status) notePair(status);
    else forgetPair(visit.room.code);
  }, [JSON.stringify(status)]);
}
