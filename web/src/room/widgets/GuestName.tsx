import type { VNode } from 'preact';
import type { Seat } from '../../base/generated/party';
import { Name, NamedLine } from '../../ui/Name';
import { displayName, nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';

export function GuestName({ guest }: { guest: Seat | null }): VNode {
  const { room } = useVisit();
  const name = nameOf(room, guest);
  return <Name name={name} among={room.guests.map(displayName)} />;
}

/** A sentence on one line, with guests' whole names in it. They are cut only if they must be. */
export function GuestLine({ text }: { text: string }): VNode {
  return <NamedLine text={text} among={useVisit().room.guests.map(displayName)} />;
}
