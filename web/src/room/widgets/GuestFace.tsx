import type { VNode } from 'preact';
import type { Seat } from '../../base/generated/party';
import { Face, type Mood } from '../../ui/Face';
import { characterOf } from '../visit/guests';
import { useVisit } from '../visit/visit';

interface Props {
  guest: Seat | null;
  mood?: Mood;
  /** Leaves off the badge of the guest's hand. */
  plain?: boolean;
}

/** The face of whoever has a seat: a guest, a team or a bot. */
export function GuestFace({ guest, mood }: Props): VNode {
  const { room } = useVisit();
  return <Face character={characterOf(room, guest)} mood={mood} />;
}
