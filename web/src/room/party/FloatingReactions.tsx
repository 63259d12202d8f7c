import type { VNode } from 'preact';
import { shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { useBalloons } from './useBalloons';
import './party.css';

/** As long as the animation `float-up`. */
const FLOAT_MS = 2500;
const MOST_AT_ONCE = 8;

/** Everybody's reactions, rising along the edge of the screen. */
export function FloatingReactions(): VNode {
  const { room } = useVisit();
  const [balloons] = useBalloons(MOST_AT_ONCE, FLOAT_MS);
  return (
    <div class="floating-reactions" aria-hidden="true">
      {balloons.map(({ id, emoji, guest }) => (
        <span key={id} class={`lane-${id % 3}`}>
          {emoji}
          <bdi translate={false}>
            <GuestFace guest={guest} plain />
            {shortNameOf(room, guest)}
          </bdi>
        </span>
      ))}
    </div>
  );
}
