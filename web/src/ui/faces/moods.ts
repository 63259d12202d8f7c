import { dots, INK, line, oval, type Shape } from './shapes';

const CHEEKS: Shape = [oval(-18, 8, 4.5, 3) + oval(18, 8, 4.5, 3), '#ff4d6d59'];
const EYES = [dots('-11 0,11 0', INK, 9.5), dots('-9.5 -1.7,12.5 -1.7', '#fff', 3.2)];

/** Each is drawn around the point between the eyes. */
export const MOODS = {
  smile: [CHEEKS, ...EYES, line('M-7 9q7 7 14 0', INK)],
  joy: [
    CHEEKS,
    line('M-16 1q5-8 10 0M6 1q5-8 10 0', INK, 3.5),
    ['M-9 7H9c0 15-18 15-18 0z', INK, INK, 2],
    ['M-4.5 15.5q4.5-5 9 0-4.5 3.5-9 0z', '#ff7d8e'],
  ],
  // "Oh well": big eyes and a small wobble, with no tears.
  sad: [
    CHEEKS,
    dots('-11 1,11 1', INK, 10.5),
    dots('-9.5 -.8,12.5 -.8', '#fff', 4),
    dots('-13 3.5,9 3.5', '#fff', 1.8),
    line('M-17-7q6 0 9-4M17-7q-6 0-9-4M-4.5 13.5q4.5-3.5 9 0', INK, 2.6),
  ],
  wow: [
    CHEEKS,
    [oval(-11, -1, 7) + oval(11, -1, 7), '#fff', INK, 2],
    dots('-10.5 -1,10.5 -1', INK, 6.5),
    [oval(0, 13, 4.5, 5.5), INK],
  ],
  sly: [
    CHEEKS,
    dots('-11 0', INK, 9.5),
    dots('-9.5 -1.7', '#fff', 3.2),
    line('M16-3L7 0l9 2.5M-16-8q4-3 9-1M-6 11q9 4 14-3', INK),
  ],
} satisfies Record<string, Shape[]>;
