import type { Visit } from '../visit/visit';

/** Whether this is a room for two to which nobody but its host has come yet. */
export function isInviting({ room, you }: Visit): boolean {
  const isAlone = room.guests.every(({ id, departure }) => id === you.guest && !departure);
  return you.role === 'host' && isAlone && !room.party.gathering && !room.party.paced;
}
