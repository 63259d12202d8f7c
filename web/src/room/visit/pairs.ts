// This browser's rooms for two, as they last stood. The home screen reads them with no server.

import { abortsAfter } from '../../base/deadline';
import type { Code, PairStatus, PairStatuses } from '../../base/generated/party';
import { isCount, isFlag, isText, listOf, oneOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { visits } from '../../base/storage/visits';

export interface KnownPair {
  status: PairStatus;
  /** When its game was last found to have changed, in milliseconds since 1970. */
  time: number;
  /** Whether that change has been on screen in the room. */
  isSeen: boolean;
}

/** As many as one request may ask about. */
const MOST = 32;
const PATIENCE_MS = 8000;

const isStatus = shaped<PairStatus>({
  code: isText,
  strangers: isFlag,
  opponent: orNull(shaped({ name: isText, character: isCount, present: isFlag, left: isFlag })),
  waiting: oneOf('move', 'answer', 'rematch', null),
  rematch_wanted: isFlag,
  wins: isCount,
  losses: isCount,
  draws: isCount,
  board: orNull(
    shaped({
      pieces: shaped({ x: listOf(isText), o: listOf(isText) }),
      gold: oneOf('x', 'o'),
      last: orNull(isText),
    }),
  ),
});

const isAnswer = shaped<PairStatuses>({ pairs: listOf(isStatus), unread: listOf(isText) });

export const pairs = stored<{ rooms: KnownPair[] }>({
  name: 'pairs',
  check: shaped({
    rooms: listOf(shaped<KnownPair>({ status: isStatus, time: isCount, isSeen: isFlag })),
  }),
  fresh: { rooms: [] },
});

function current(): KnownPair[] {
  pairs.refresh();
  return pairs.get().rooms;
}

/** The same from the room's page and from the server. Coming and going changes no game. */
function gameOf({ waiting, wins, losses, draws, board }: PairStatus): string {
  return `${[waiting, wins, losses, draws, board?.last]}`;
}

function updated(known: KnownPair | undefined, status: PairStatus): KnownPair {
  return known && gameOf(known.status) === gameOf(status)
    ? { ...known, status }
    : { status, time: Math.max(0, Date.now()), isSeen: false };
}

/** Notes how the room that is on screen stands. */
export function notePair(status: PairStatus): void {
  const rooms = current();
  const known = rooms.find((room) => room.status.code === status.code);
  const others = rooms.filter((room) => room !== known);
  pairs.set({ rooms: [{ ...updated(known, status), isSeen: true }, ...others].slice(0, MOST) });
}

/** Takes a room off the list. The seat stays this browser's. */
export function forgetPair(code: Code): void {
  pairs.set({ rooms: current().filter(({ status }) => status.code !== code) });
}

/** Asks the server about them all. Only a good answer that leaves a room out removes it. */
export async function refreshPairs(): Promise<void> {
  const before = current();
  const rooms = visits
    .get()
    .rooms.filter(({ code }) => before.some(({ status }) => status.code === code))
    .map(({ code, token }) => ({ code, token }));
  if (rooms.length === 0) return;
  const answer: unknown = await fetch('api/pairs/status', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ rooms }),
    signal: abortsAfter(PATIENCE_MS),
  })
    .then((response) => response.ok && response.json())
    .catch(() => null);
  if (!isAnswer(answer)) return;

  const [asked, now] = [JSON.stringify(before), current()];
  const next = now.flatMap((known) => {
    const { code } = known.status;
    // What was noted while the request was out is newer than its answer.
    const isAnswered =
      rooms.some((it) => it.code === code) && asked.includes(JSON.stringify(known));
    if (!isAnswered || answer.unread.includes(code)) return known;
    return answer.pairs.filter((it) => it.code === code).map((status) => updated(known, status));
  });
  if (JSON.stringify(next) !== JSON.stringify(now)) pairs.set({ rooms: next });
}
