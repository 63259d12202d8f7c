import type { Code } from '../../base/generated/party';
import { isCount, isFlag, isText, listOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { visits } from '../../base/storage/visits';

interface Company {
  name: string;
  character: number;
}

/** What the home screen says of a room, without asking the server. */
export interface CurrentRoom {
  code: Code;
  /** When it was last on screen, in milliseconds since 1970. */
  seen: number;
  /** The first few of the other guests. */
  company: Company[];
  /** Whether it is just these two, playing each other. */
  isPair: boolean;
}

/** Longer than any evening, and over by the next. */
const STALE_MS = 12 * 3600_000;
/** A stranger's game has been forfeited by then. */
const STRANGERS_STALE_MS = 60_000;

/** The room that this browser was last in, unless it has left or the party is over. */
export const currentRoom = stored<{ room: CurrentRoom | null }>({
  name: 'current-room',
  check: shaped({
    room: orNull(
      shaped<CurrentRoom>({
        code: isText,
        seen: isCount,
        company: listOf(shaped<Company>({ name: isText, character: isCount })),
        isPair: isFlag,
      }),
    ),
  }),
  fresh: { room: null },
});

export function roomInProgress(): CurrentRoom | null {
  const { room } = currentRoom.get();
  if (!room) return null;
  return Date.now() - room.seen < (isAmongStrangers(room) ? STRANGERS_STALE_MS : STALE_MS)
    ? room
    : null;
}

export function isAmongStrangers({ code }: CurrentRoom): boolean {
  return visits.get().rooms.some((keys) => keys.code === code && keys.pair === 'strangers');
}
