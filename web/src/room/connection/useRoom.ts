import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Code } from '../../base/generated/party';
import { useSignal } from '../../base/signal';
import { Connection, type Credentials, type Status } from './connection';
import type { RoomState } from './state';

interface Link {
  connection: Connection;
  state: RoomState | null;
  status: Status;
}

/** Stays connected to a room for as long as the component is shown. */
export function useRoom(code: Code, { token, host_key }: Credentials): Link {
  const connection = useMemo(
    () => new Connection(code, { token, host_key }),
    [code, token, host_key],
  );
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  return { connection, state: useSignal(connection.state), status: useSignal(connection.status) };
}
