import { useLayoutEffect } from 'preact/hooks';
import type { Code } from '../base/generated/party';
import type { Status } from './connection/connection';
import { isInviting } from './far-away/inviting';
import { type CurrentRoom, currentRoom } from './visit/current-room';
import { currentGuests, displayName } from './visit/guests';
import type { Visit } from './visit/visit';

const FACES = 3;

function describe(visit: Visit): Omit<CurrentRoom, 'seen'> | null {
  const { room, you, me } = visit;
  if (!(me || you.role) || room.party.phase === 'over') return null;
  // Without a name there is no link yet, and so nobody to wait for.
  if (!me && isInviting(visit)) return null;
  const others = currentGuests(room).filter(({ id }) => id !== me?.id);
  return {
    code: room.code,
    company: others
      .slice(0, FACES)
      .map((guest) => ({ name: displayName(guest), character: guest.character })),
    isPair: Boolean(me) && others.length === 1 && !room.party.paced && !room.party.gathering,
    isInviting: isInviting(visit),
  };
}

/** Keeps `currentRoom` true of this room. While the server says nothing, it stays as it was. */
export function useCurrentRoom(code: Code, visit: Visit | null, { farewell }: Status): void {
  const found = farewell === 'no_such_room' ? null : visit ? describe(visit) : undefined;
  const isNoted = (): boolean => currentRoom.get().room?.code === code;

  useLayoutEffect(() => {
    if (found) currentRoom.set({ room: { ...found, seen: Date.now() } });
    else if (found === null && isNoted()) currentRoom.set({ room: null });
  }, [JSON.stringify(found)]);

  useLayoutEffect(() => {
    if (!visit?.isUp) return;
    const noteTime = (): void => {
      const { room } = currentRoom.get();
      if (room?.code === code) currentRoom.set({ room: { ...room, seen: Date.now() } });
    };
    document.addEventListener('visibilitychange', noteTime);
    return () => {
      document.removeEventListener('visibilitychange', noteTime);
      noteTime();
    };
  }, [visit?.isUp]);
}
