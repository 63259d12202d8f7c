import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../ui/sound';
import { useBalloons } from '../party/useBalloons';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';

/** As long as the animation `drift-up`. */
const FLOAT_MS = 3500;
const MOST_AT_ONCE = 24;
const WAVE = '👋';
/** Steps of the golden ratio keep each balloon far from the last few. */
const GOLDEN = 0.618;

/** Reactions, and a wave from each new guest, rising over the screen. */
export function RisingReactions(): VNode {
  const { room, connection } = useVisit();
  const [balloons, release] = useBalloons(MOST_AT_ONCE, FLOAT_MS);
  useLayoutEffect(() => {
    const known = new Set(room.guests.map(({ id }) => id));
    return connection.listen((message) => {
      if (message.type !== 'changes') return;
      const guests = connection.state.get()?.room.guests ?? [];
      for (const { id } of guests.filter(({ id }) => !known.has(id))) {
        known.add(id);
        release(WAVE, id);
        playSound('slide');
      }
    });
  }, [connection]);
  return (
    <div class="balloons" aria-hidden="true">
      {balloons.map(({ id, emoji, guest }) => (
        <span key={id} style={{ '--lane': (id * GOLDEN) % 1 }}>
          {emoji}
          <bdi translate={false}>
            <GuestFace guest={guest} plain />
            {nameOf(room, guest)}
          </bdi>
        </span>
      ))}
    </div>
  );
}
