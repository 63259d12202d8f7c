import type { Command, Seat } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { opponent, SIDES } from '../../game/board/geometry';
import type { RoomState } from '../connection/state';
import { guestIn, type Seated, sideAt } from './guests';

/**
 * The sides that are played at this device, its owner's first. A guest with no phone plays on the
 * opponent's, or on a host's if the opponent has none either.
 */
export function sidesPlayedHere({ room, you }: RoomState, table: Seated): Side[] {
  if (table.paper) return [];
  const kindOf = (side: Side): string | undefined => guestIn(room, table.seats[side])?.kind;
  const own = sideAt(table, you.guest);
  const borrows = (side: Side): boolean =>
    kindOf(side) === 'no_phone' &&
    (own !== undefined || (you.role !== null && kindOf(opponent(side)) !== 'phone'));
  return [...(own ? [own] : []), ...SIDES.filter(borrows)];
}

/** The command as this device must send it for the player in a seat. */
export function sentFor({ room, you }: RoomState, seat: Seat, command: Command): Command {
  const guest = guestIn(room, seat)?.id;
  return guest === undefined || guest === you.guest ? command : { type: 'for', guest, command };
}
