import { dots, type Figure, gleam, line, oval, type Shape } from './shapes';

export const LEAF = '#58a83f';
export const STALK = '#2f6b22';

export function snack(backdrop: string, eyes: number, brim: number, ...shapes: Shape[]): Figure {
  return { backdrop, eyes, brim, shapes };
}

/** The snacks on the home screen. They are apart so that the first load can leave out the rest. */
export const GREETERS = {
  avocado: snack(
    '#ffe0b3',
    42,
    20,
    [
      'M50 11c14 0 18 15 23 27s10 19 10 29c0 16-15 25-33 25S17 83 17 67c0-10 5-17 10-29s9-27 23-27z',
      '#cfe58a',
      '#3c7a2a',
      6,
    ],
    [oval(50, 74, 11), '#9a5b2c'],
    gleam('M44 73q1-4 5-5'),
  ),
  onion: snack(
    '#d8f0c4',
    57,
    32,
    line('M43 88l-3 6M50 89v7M57 88l3 6', '#a9835a'),
    ['M50 9c4 19 35 21 35 51 0 19-16 28-35 28S15 79 15 60c0-30 31-32 35-51z', '#d09add', '#74308a'],
    line('M46 27q-6 9-14 15M54 27q6 9 14 15M50 30v9', '#a765bb', 2.5),
    gleam('M22 58q0-7 4-12'),
  ),
  taco: snack(
    '#cfe3ff',
    55,
    29,
    [
      'M12 62a11 11 0 0 1 6-21 11 11 0 0 1 18-13 14 12 0 0 1 28 0 11 11 0 0 1 18 13 11 11 0 0 1 6 21z',
      LEAF,
      STALK,
      3,
    ],
    dots('30 38,52 29,73 39', '#e8452c', 12),
    ['M9 78a41 43 0 0 1 82 0z', '#ffc233', '#8f5a00'],
    dots('19 70,25 53,81 70,75 52', '#cf8d0a', 3),
  ),
  corn: snack(
    '#c9ecf0',
    42,
    19,
    ['M27 33a23 23 0 0 1 46 0v30a23 23 0 0 1-46 0z', '#ffd44d', '#a87400'],
    dots('42 19,50 17,58 19,36 27,45 26,55 26,64 27,44 66,56 66,50 73', '#e8ac1c', 5),
    ['M50 93C27 93 16 75 15 54c15 4 28 16 35 31 7-15 20-27 35-31-1 21-12 39-35 39', LEAF, STALK, 3],
  ),
  lime: snack(
    '#ffd6e6',
    53,
    27,
    ['M14 49a37 34 0 0 1 72 0q9 6 0 12a37 34 0 0 1-72 0q-9-6 0-12z', '#9bdb57', '#3a822a'],
    ['M52 21q5-16 24-11-4 16-24 11', LEAF, STALK, 3],
    gleam('M24 43q4-8 11-11'),
    dots('66 77,72 72,73 79', '#62ad38', 2.5),
  ),
};
