import { dots, type Figure, gleam, line, oval, type Shape } from './shapes';

function bowl(backdrop: string, glaze: string, rim: string, ...filling: Shape[]): Figure {
  const shapes: Shape[] = [
    ...filling,
    ['M11 47h78c0 20-10 32-22 37v5H33v-5C21 79 11 67 11 47z', glaze, rim],
  ];
  return { backdrop, eyes: 61, shapes };
}

const chip = (path: string): Shape => [path, '#ffc233', '#8f5a00', 3];
const HEAP = 'M17 47c0-11 9-15 15-14 5-11 24-12 31-2 11-2 20 5 20 16z';

/** A robot with a chili for an aerial. */
function robot(metal: string, edge: string): Figure {
  const shapes: Shape[] = [
    line('M50 30V20M13 52v12M87 52v12', edge, 7),
    ['M43 9q8-6 13 1 3 9-14 14 4-7 1-15z', '#e8452c', '#96220f', 2.5],
    ['M31 30h38q14 0 14 14v28q0 14-14 14H31q-14 0-14-14V44q0-14 14-14z', metal, edge],
    ['M34 40h32q9 0 9 9v18q0 9-9 9H34q-9 0-9-9V49q0-9 9-9z', '#fffd'],
    gleam('M25 37l4-2'),
  ];
  return { backdrop: '#dde3ea', eyes: 54, shapes };
}

/** The faces of those who are not one guest: the whole room, the two teams and the bots. */
export const MASCOTS = {
  room: bowl(
    '#d9d6ff',
    '#f0946b',
    '#8a3418',
    [oval(69, 36, 15), '#5b54c7', '#2c2780', 3],
    chip('M15 48l7-30 26 24z'),
    chip('M33 48L49 9l20 39z'),
    dots('49 27,45 38,55 39,26 33', '#cf8d0a', 3),
  ),
  salsa: bowl(
    '#d23c22',
    '#ffe9dc',
    '#7d1d0c',
    chip('M52 36L68 8l15 30z'),
    [HEAP, '#ff6a4a', '#7d1d0c', 3],
    dots('33 40,52 33,68 40', '#fff3dc', 4),
    dots('43 35,57 41', '#2f6b22', 4),
  ),
  guac: bowl(
    '#3f8f2f',
    '#f2fadc',
    '#1f4d16',
    [oval(31, 26, 15), '#7c75e0', '#2c2780', 3],
    [HEAP, '#b5dd62', '#1f4d16', 3],
    dots('35 40,53 33,68 40', '#e8452c', 4),
  ),
  mild: robot('#9bdb57', '#3a822a'),
  medium: robot('#ffd44d', '#a87400'),
  hot: robot('#ff9838', '#a84e00'),
  habanero: robot('#f04e33', '#96220f'),
  wasabi: robot('#2f8f6b', '#12452f'),
};

export type Mascot = keyof typeof MASCOTS;
