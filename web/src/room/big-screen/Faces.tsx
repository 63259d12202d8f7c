import type { VNode } from 'preact';
import type { GuestId } from '../../base/generated/party';
import { GuestFace } from '../widgets/GuestFace';

/** A huddle of faces. Beyond `most`, the last place counts the rest. */
export function Faces({ guests, most }: { guests: GuestId[]; most: number }): VNode {
  const shown = guests.length > most ? guests.slice(0, most - 1) : guests;
  return (
    <div class="faces">
      {shown.map((guest) => (
        <GuestFace key={guest} guest={guest} plain />
      ))}
      {shown.length < guests.length && <small>+{guests.length - shown.length}</small>}
    </div>
  );
}
