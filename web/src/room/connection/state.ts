import type { Outline, Seat, ServerMessage, TableView, Welcome } from '../../base/generated/party';
import type { BySide } from '../../base/generated/rules';
import { patched } from './patch';
import { afterMove } from './played';

/** A table with its seats, and without the ids that the protocol makes up for a team and its bot. */
export interface LiveTable extends Omit<TableView, 'players' | 'seats'> {
  seats: BySide<Seat>;
  /**
   * When its times arrived, from which they count. It is by `performance.now()`, which setting the
   * device's clock leaves alone.
   */
  heard: number;
  /** The table as the server has it, which is what patches apply to. */
  raw: TableView;
}

/** All that is known of a room. */
export interface RoomState extends Omit<Welcome, 'outlines' | 'tables'> {
  /** Every table. */
  outlines: Outline[];
  /** Only those that this page follows: its own, and those asked for with `useFollowing`. */
  tables: LiveTable[];
  /** That of the last `changes` or `played`, or 0 after a welcome. */
  seq: number;
  /** Whether the seat that this browser had has been given to another. */
  seatMoved?: boolean;
}

function noteMovedSeat(before: RoomState | null, after: RoomState): RoomState {
  const seat = after.room.guests.find(({ id }) => id === before?.you.guest);
  return { ...after, seatMoved: after.you.guest === null && seat?.departure === null };
}

/** Whether a message builds on one that never came, and so cannot be applied. */
export function isAfterGap(state: RoomState | null, message: ServerMessage): boolean {
  const isCounted = message.type === 'changes' || message.type === 'played';
  return isCounted && message.seq - 1 !== state?.seq;
}

/** The state after a message. What it does not touch keeps its identity. */
export function applyMessage(
  state: RoomState | null,
  message: ServerMessage,
  heard: number,
): RoomState | null {
  function live(raw: TableView): LiveTable {
    const { players, seats = players, ...table } = raw;
    return state?.tables.find((it) => it.raw === raw) ?? { ...table, seats, heard, raw };
  }

  if (message.type === 'welcome') {
    const { outlines = [], tables } = message;
    return noteMovedSeat(state, { ...message, outlines, tables: tables.map(live), seq: 0 });
  }
  if (!state || isAfterGap(state, message)) return state;
  const raws = state.tables.map(({ raw }) => raw);
  switch (message.type) {
    case 'changes': {
      const { seq, you, room, outlines, tables } = message;
      const next = {
        ...state,
        seq,
        you: patched(state.you, you),
        room: patched(state.room, room),
        outlines: patched(state.outlines, outlines),
        tables: tables ? patched(raws, tables).map(live) : state.tables,
      };
      return you ? noteMovedSeat(state, next) : next;
    }
    case 'played': {
      const tables = raws.map((raw) => (raw.id === message.table ? afterMove(raw, message) : raw));
      return { ...state, seq: message.seq, tables: tables.map(live) };
    }
    default:
      return state;
  }
}
