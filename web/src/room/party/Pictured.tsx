import type { VNode } from 'preact';
import type { Seat } from '../../base/generated/party';
import type { Mood } from '../../ui/Face';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import './standings.css';

/** A name on one line, behind its face. */
export function Pictured({ guest, mood }: { guest: Seat; mood?: Mood }): VNode {
  return (
    <span class="pictured">
      <GuestFace guest={guest} mood={mood} />
      <GuestName guest={guest} />
    </span>
  );
}
