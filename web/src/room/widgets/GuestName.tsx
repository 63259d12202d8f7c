import type { VNode } from 'preact';
import type { Seat } from '../../base/generated/party';
import { Name } from '../../ui/Name';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';

export function GuestName({ guest }: { guest: Seat | null }): VNode {
  return <Name name={nameOf(useVisit().room, guest)} />;
}
