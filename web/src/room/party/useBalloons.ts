import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GuestId } from '../../base/generated/party';
import { useVisit } from '../visit/visit';
import { EMOJI } from './emoji';
import './balloons.css';

interface Balloon {
  id: number;
  emoji: string;
  guest: GuestId;
}

type Release = (emoji: string, guest: GuestId) => void;

/** The last `most` reactions, newest first, each for `lifetime` milliseconds, and a way to add more. */
export function useBalloons(most: number, lifetime: number): [Balloon[], Release] {
  const { connection } = useVisit();
  const [balloons, setBalloons] = useState<Balloon[]>([]);
  const lastId = useRef(0);
  const release: Release = (emoji, guest) => {
    const balloon = { id: ++lastId.current, emoji, guest };
    setBalloons((all) => [balloon, ...all].slice(0, most));
    setTimeout(() => setBalloons((all) => all.filter((it) => it !== balloon)), lifetime);
  };
  useLayoutEffect(
    () =>
      connection.listen((message) => {
        if (message.type === 'reacted') release(EMOJI[message.reaction], message.guest);
      }),
    [connection],
  );
  return [balloons, release];
}
