import { useLayoutEffect, useState } from 'preact/hooks';
import type { Awards } from '../../base/generated/engine';
import type { GuestId } from '../../base/generated/party';
import { useDelay } from '../../ui/useDelay';
import { fetchAwards } from '../connection/requests';
import type { Visit } from '../visit/visit';

const RETRY_MS = 3000;
/** Any other failure may pass. */
const REFUSALS = ['no_such_room', 'not_found', 'not_over'];

/** `none` is a refusal, as for a guest who took no part. */
export type Fetched = Awards | 'none' | 'unreachable' | undefined;

/** The awards of a room's party, or of one guest, from the moment that it is over. */
export function useAwards(visit: Visit | null, guest?: GuestId): Fetched {
  const room = visit?.room.party.phase === 'over' ? visit.room : undefined;
  // The server shares the awards out afresh when a guest is removed.
  const removed = room?.guests.filter(({ departure }) => departure === 'removed').length;
  const wanted = room && `${room.code} ${room.party.number} ${removed} ${guest}`;
  const [last, setLast] = useState<{ wanted?: string; fetched: Fetched }>();
  const fetched = last?.wanted === wanted ? last?.fetched : undefined;
  const [attempt, setAttempt] = useState(0);
  const pause = RETRY_MS * Math.min(1 + attempt / 4, 10);
  useDelay(pause, fetched === 'unreachable' ? () => setAttempt(attempt + 1) : null, [last]);

  useLayoutEffect(() => {
    if (!room) return;
    let isWanted = true;
    fetchAwards(room.code, guest).then(({ answer, error }) => {
      const mayPass = error && !REFUSALS.includes(error.code);
      const awards = answer?.party === room.party.number ? answer : 'none';
      if (isWanted) setLast({ wanted, fetched: mayPass ? 'unreachable' : awards });
    });
    return () => {
      isWanted = false;
    };
  }, [wanted, attempt]);
  return fetched;
}
