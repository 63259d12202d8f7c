import type { Code, TableId } from '../../base/generated/party';
import type { LiveTable, RoomState } from '../connection/state';
import { lastTable } from './guests';

/** Shows whatever matters most to this guest now. */
export const roomLink = (code: Code): string => `#/room/${code}`;
export const lobbyLink = (code: Code): string => `${roomLink(code)}/lobby`;
export const tableLink = (code: Code, table: TableId): string => `${roomLink(code)}/table/${table}`;

/** The number in a `tableLink`, from the parts of its path. */
export function linkedTable([, , part, number = '']: string[]): TableId | undefined {
  return part === 'table' && /^[1-9]\d{0,3}$/.test(number) ? Number(number) : undefined;
}

/** The table that `roomLink` shows. A host who is no guest keeps the QR code up instead. */
export function mainTable({ room, tables, you }: RoomState): LiveTable | undefined {
  if (you.guest === null) return undefined;
  if (room.party.one_table) return tables[0];
  const table = lastTable(tables, you.guest);
  // Once its end has been looked at, the lobby has more to offer, as it has during one on paper.
  return table?.paper || table?.pace?.rest?.left === 0 ? undefined : table;
}
