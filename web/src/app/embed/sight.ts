import { signal } from '../../base/signal';

/** How much of the frame must show. It may be several times as tall as its reader's screen. */
const ENOUGH = 0.2;

/** Whether the reader has the board on their screen. Until then nothing plays and nothing is solved. */
export const isInSight = signal(false);

new IntersectionObserver(
  (changes) => {
    for (const { intersectionRatio } of changes) isInSight.set(intersectionRatio >= ENOUGH);
  },
  { threshold: ENOUGH },
).observe(document.documentElement);
