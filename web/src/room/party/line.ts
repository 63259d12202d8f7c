import type { GuestId, RoomView } from '../../base/generated/party';

/** Those who wait for a table or a board, the next first. */
export function upNext({ guests, party }: RoomView): GuestId[] {
  const line = guests
    .flatMap(({ id, now }) => (now?.kind === 'in_line' ? [{ id, place: now.place }] : []))
    .sort((a, b) => a.place - b.place);
  return [...party.waiting.flat(), ...line.map(({ id }) => id)];
}
