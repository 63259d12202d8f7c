import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Command, GuestView } from '../../base/generated/party';
import { useDelay } from '../../ui/useDelay';
import type { Connection, Credentials, Status } from '../connection/connection';
import type { RoomState } from '../connection/state';
import type { Transport } from '../connection/transport';
import { useRoom } from '../connection/useRoom';
import { describeFailure } from './failures';
import { guestIn } from './guests';

const COMPLAINT_MS = 6000;

/** What every part of a room's screens knows. */
export interface Visit extends RoomState {
  connection: Connection;
  isUp: boolean;
  /** The guest at this device. A host need not be one. */
  me: GuestView | undefined;
  /** Sends a command and says whether it was obeyed. If not, `complaint` says why. */
  act(command: Command): Promise<boolean>;
  complaint: string | null;
  complain(text: string | null): void;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error('useVisit needs a RoomScreen around it');
  return visit;
}

interface VisitAttempt {
  /** For `VisitContext`. It is `null` until the server's welcome. */
  visit: Visit | null;
  connection: Connection;
  status: Status;
}

export function useVisitTo(transport: Transport, credentials: Credentials): VisitAttempt {
  const { connection, state, status } = useRoom(transport, credentials);
  const [complaint, complain] = useComplaint();

  async function act(command: Command): Promise<boolean> {
    complain(null);
    const failure = await connection.send(command);
    if (failure) complain(describeFailure(failure));
    return !failure;
  }

  const visit = state && {
    ...state,
    connection,
    isUp: status.phase === 'up',
    me: guestIn(state.room, state.you.guest),
    act,
    complaint,
    complain,
  };
  return { visit, connection, status };
}

/** Words that go away by themselves. */
function useComplaint(): [string | null, (text: string | null) => void] {
  const [shown, show] = useState<{ text: string } | null>(null);
  useDelay(COMPLAINT_MS, shown ? () => show(null) : null, [shown]);
  return [shown?.text ?? null, (text) => show(text ? { text } : null)];
}
