import type { GuestView, TableId } from '../../base/generated/party';
import type { Visit } from './visit';

/** A pair's only one. */
export const TABLE: TableId = 1;

/** The other of the two, who may have yet to come, or have left. */
export function rivalOf({ room, me }: Visit): GuestView | undefined {
  return me && room.guests.find(({ id }) => id !== me.id);
}

export function wantsRematch(guest: GuestView | undefined): boolean {
  return guest?.now?.kind === 'rematch' && guest.now.asked;
}

/** Whether the other has proposed terms, which wait for this player's answer. */
export function isProposedTo({ room, me }: Visit): boolean {
  const by = room.pair?.proposal?.by;
  return by !== undefined && by !== me?.id;
}
