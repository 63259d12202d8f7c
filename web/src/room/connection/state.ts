import type { Seat, ServerMessage, TableView, Welcome } from '../../base/generated/party';
import type { BySide } from '../../base/generated/rules';

/** The server sends spans of time, which count from their arrival. */
export interface Heard {
  /** When this arrived, by `performance.now()`, which setting the device's clock leaves alone. */
  heard: number;
}

/** A table with its seats, and without the ids that protocol 1 makes up for a team and its bot. */
export interface LiveTable extends Omit<TableView, 'players' | 'seats'>, Heard {
  seats: BySide<Seat>;
}

/** All that is known of a room. Its own `heard` is that of `room`. */
export interface RoomState extends Omit<Welcome, 'tables'>, Heard {
  tables: LiveTable[];
  /** Whether the seat that this browser had has been given to another. */
  seatMoved?: boolean;
}

function noteMovedSeat(before: RoomState | null, after: RoomState): RoomState {
  const seat = after.room.guests.find(({ id }) => id === before?.you.guest);
  return after.you.guest === null && seat?.departure === null
    ? { ...after, seatMoved: true }
    : after;
}

/** The state after a message. Tables that it does not touch keep their identity. */
export function applyMessage(
  state: RoomState | null,
  message: ServerMessage,
  heard: number,
): RoomState | null {
  const stamp = ({ players, seats = players, ...table }: TableView): LiveTable => ({
    ...table,
    seats,
    heard,
  });
  if (message.type === 'welcome') {
    return noteMovedSeat(state, { ...message, tables: message.tables.map(stamp), heard });
  }
  if (!state) return null;
  switch (message.type) {
    case 'update': {
      const { room, tables, closed } = message;
      const outdated = [...closed, ...tables.map(({ id }) => id)];
      const kept = state.tables.filter(({ id }) => !outdated.includes(id));
      return {
        ...state,
        ...(room && { room, heard }),
        tables: [...kept, ...tables.map(stamp)].sort((a, b) => a.id - b.id),
      };
    }
    case 'moved': {
      const { at, view, clock, pace, tension, ply } = message;
      const tables = state.tables.map((table) =>
        table.id === message.table
          ? {
              ...table,
              heard,
              at,
              view,
              clock,
              pace,
              tension,
              plies: [...table.plies, ply],
              offer: null,
            }
          : table,
      );
      return { ...state, tables };
    }
    case 'you':
      return noteMovedSeat(state, { ...state, you: message, seatMoved: false });
    default:
      return state;
  }
}
