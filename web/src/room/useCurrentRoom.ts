import { useLayoutEffect } from 'preact/hooks';
import type { Code } from '../base/generated/party';
import type { Status } from './connection/connection';
import { type CurrentRoom, currentRoom } from './visit/current-room';
import { currentGuests, nameOf, ownTable } from './visit/guests';
import type { Visit } from './visit/visit';

const FACES = 3;

function describe({ room, you, me, outlines }: Visit): Omit<CurrentRoom, 'seen'> | null {
  if (!(me || you.role) || room.party.phase === 'over') return null;
  // Friends' rooms have a list of their own, and strangers part when their game ends.
  if (room.pair && !(room.pair.strangers && ownTable(outlines, you.guest))) return null;
  const others = currentGuests(room).filter(({ id }) => id !== me?.id);
  const isSeries = !room.party.paced && !room.party.gathering;
  return {
    code: room.code,
    company: others
      .slice(0, FACES)
      .map((guest) => ({ name: nameOf(room, guest.id), character: guest.character })),
    isPair: Boolean(room.pair) || (Boolean(me) && others.length === 1 && isSeries),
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
