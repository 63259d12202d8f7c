import { dots, type Figure, gleam, INK, line, oval, type Shape } from './shapes';

const STEEL = '#55657a';
const STALK = '#2f6b22';

/** Bolts for ears and a screen for a face tell a bot from a guest's snack. */
function robot(backdrop: string, eyes: number, body: Shape[], ...worn: Shape[]): Figure {
  const shapes: Shape[] = [
    [oval(15, eyes + 4, 7, 9) + oval(85, eyes + 4, 7, 9), '#c3cedb', STEEL, 3],
    ...body,
    [`M37 ${eyes - 13}h26q12 0 12 12v10q0 12-12 12H37q-12 0-12-12v-10q0-12 12-12z`, '#fffbf0'],
    ...worn,
  ];
  return { backdrop, eyes, shapes };
}

const PADRON =
  'M50 25c18-7 34 1 33 24 0 24-8 37-24 43q-9 5-18 0C25 86 17 73 17 49c-1-23 15-31 33-24z';

export const ROBOTS = {
  /** A sweet pepper in flower. */
  mild: robot('#d3ecff', 53, [
    line('M50 29q-2-9 5-14', STALK, 5),
    [
      'M50 29c15-9 35-3 34 20s-3 41-21 39q-13 7-26 0c-18 2-20-16-21-39s19-29 34-20z',
      '#a5e05f',
      '#3a822a',
    ],
    dots('59 6,66 11,63 19,55 19,52 11', '#ff8fb1', 9),
    dots('59 13', '#ffe066', 8),
    gleam('M24 38q2-5 8-6'),
  ]),
  /** A yellow pepper that has read the book. */
  medium: robot(
    '#dcd8ff',
    51,
    [
      ['M34 24h32q17 0 17 22c0 25-15 39-33 47-18-8-33-22-33-47q0-22 17-22z', '#ffd44d', '#a87400'],
      ['M35 19v10q15 6 30 0V19z', '#5b54c7', '#2c2780', 3],
      ['M50 6l30 10-30 10-30-10z', '#7c75e0', '#2c2780', 3],
      line('M50 16l24 4v10', '#ffe066', 2.5),
    ],
    line(`${oval(38.5, 50.5, 9)}${oval(61.5, 50.5, 9)}M47.5 50h5`, '#2c2780', 2.2),
  ),
  /** A chili on fire. */
  hot: robot('#ffe9a8', 53, [
    ['M29 36q-6-13 3-23 2 7 7 7 0-13 13-19-2 12 8 17 5-2 6-8 12 12 5 26z', '#ff9838', '#c24e00', 3],
    ['M41 32q0-9 8-15 1 7 10 15z', '#ffe066'],
    ['M17 52c0-30 66-30 66 0 0 28-20 42-52 43q-8-1-3-7c4-6-11-14-11-36z', '#f04e33', '#96220f'],
    gleam('M44 86q8-1 14-4'),
  ]),
  /** A lantern with a crown and a monocle. */
  habanero: robot(
    '#c9f0e6',
    53,
    [
      [
        'M50 30c20-9 36 2 35 23s-9 30-20 31q-6 9-15 10-9-1-15-10c-11-1-19-10-20-31s15-32 35-23z',
        '#ff9226',
        '#a84e00',
      ],
      ['M35 31l-4-20 11 8 8-13 8 13 11-8-4 20q-15 4-30 0z', '#ffd44d', '#8f5a00', 3],
      dots('50 24', '#d0202f', 6),
      line('M38 79l3 4M62 79l-3 4M50 80v7', '#d96c0a', 2.5),
    ],
    line(`${oval(61.5, 52.5, 9)}M70 56q8 9 5 20`, '#8f5a00', 2.2),
  ),
  /** A dollop with a black belt. */
  wasabi: robot(
    '#ffd9de',
    62,
    [
      [
        'M55 5c-2 9 13 11 11 22 9 3 12 9 11 16 11 12 12 47-11 47H34c-23 0-22-35-11-47-1-10 6-16 13-18 0-10 10-17 19-20z',
        '#5fbf8a',
        '#12452f',
      ],
      line('M36 25q13 6 30 2', '#12452f', 2.5),
      gleam('M43 19q2-4 6-6'),
    ],
    ['M24 38q26-6 52 0l3 8q-29-6-58 0zM77 41l11-13 4 8zl17 1-4 7z', INK, INK, 2],
    dots('50 39', '#f04e33', 6),
  ),
  /** Some are hot, and some are not. */
  padron: robot('#ffe0c2', 51, [
    line('M50 24c-3-13 6-19 13-15 4 4-1 8-4 6', STALK, 5),
    [PADRON, '#58a83f'],
    ['M50 25c18-7 34 1 33 24 0 24-8 37-24 43q-5 3-9 2.5l-5-9 8-8z', '#f04e33'],
    line(PADRON, '#4a3a16', 4),
    ['M35 25q15-11 30 0l-8 5-7-3-7 3z', '#3f8f2f', STALK, 3],
    gleam('M24 36q1-4 5-6'),
  ]),
};
