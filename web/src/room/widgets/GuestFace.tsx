import type { VNode } from 'preact';
import type { Hand, Seat } from '../../base/generated/party';
import { Face, type Mood } from '../../ui/Face';
import { characterOf, guestIn } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { HandBadge } from './HandBadge';
import { nameHand } from './hands';

interface Props {
  guest: Seat | null;
  mood?: Mood;
  /** The hand in one game, where the guest's own may have moved on since. */
  hand?: Hand;
  /** Leaves off the badge of the guest's hand. */
  plain?: boolean;
}

/** The face of whoever has a seat: a guest, a team or a bot. */
export function GuestFace({ guest, mood, hand, plain }: Props): VNode {
  const { room } = useVisit();
  const badge = plain ? 'none' : (hand ?? guestIn(room, guest)?.hand ?? 'none');
  return (
    <Face
      character={characterOf(room, guest)}
      mood={mood}
      label={badge === 'none' ? undefined : nameHand(badge)}
    >
      <HandBadge hand={badge} />
    </Face>
  );
}
