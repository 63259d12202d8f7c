import type { Failure } from '../connection/connection';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { type NameEntry, useNameEntry } from './useNameEntry';

/** Adds guests with no phone to the party that is on. */
export function useNewGuests(): NameEntry {
  const { room, connection, limits } = useVisit();
  async function add(names: string[]): Promise<Failure | null> {
    // So long a list might not fit into a message.
    if (names.length > limits.guests) return { code: 'room_full', limit: limits.guests };
    return connection.send({ type: 'add_guests', names });
  }
  return useNameEntry({ add, limits: () => limits, count: () => currentGuests(room).length });
}
