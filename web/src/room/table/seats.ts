import type { VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import type { BySide, Side } from '../../base/generated/rules';
import type { SeatView } from '../../game/table/seats';
import type { LiveTable } from '../connection/state';
import { guestIn, looksAt, namesAt } from '../visit/guests';

/** The two players as the board shows them, each with what `extra` puts beside their name. */
export function seatsAt(
  room: RoomView,
  table: LiveTable,
  extra: (side: Side) => VNode,
): BySide<SeatView> {
  const [names, looks] = [namesAt(room, table), looksAt(table)];
  const seat = (side: Side): SeatView => ({
    name: names[side],
    look: looks[side],
    wins: guestIn(room, table.seats[side])?.table_wins,
    extra: extra(side),
  });
  return { x: seat('x'), o: seat('o') };
}
