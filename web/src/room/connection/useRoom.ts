import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useSignal } from '../../base/signal';
import { Connection, type Credentials, type Status } from './connection';
import type { RoomState } from './state';
import type { Transport } from './transport';

interface Link {
  connection: Connection;
  state: RoomState | null;
  status: Status;
}

/** Stays connected to a room for as long as the component is shown. A new transport starts over. */
export function useRoom(transport: Transport, { token, host_key }: Credentials): Link {
  const connection = useMemo(
    () => new Connection(transport, { token, host_key }),
    [transport, token, host_key],
  );
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  return { connection, state: useSignal(connection.state), status: useSignal(connection.status) };
}
