import { useLayoutEffect } from 'preact/hooks';
import type { TableId } from '../../base/generated/party';
import type { Connection } from './connection';

/** Keeps these among the state's `tables` while the component is shown. They take a moment to come. */
export function useFollowing(connection: Connection, tables: TableId[]): void {
  useLayoutEffect(() => connection.follow(tables), [connection, tables.join()]);
}
