import { ROBOTS } from './robots';
import { dots, type Figure, oval, type Shape } from './shapes';

function bowl(backdrop: string, glaze: string, rim: string, ...filling: Shape[]): Figure {
  const shapes: Shape[] = [
    ...filling,
    ['M11 47h78c0 20-10 32-22 37v5H33v-5C21 79 11 67 11 47z', glaze, rim],
  ];
  return { backdrop, eyes: 61, shapes };
}

const chip = (path: string): Shape => [path, '#ffc233', '#8f5a00', 3];
const HEAP = 'M17 47c0-11 9-15 15-14 5-11 24-12 31-2 11-2 20 5 20 16z';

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
  ...ROBOTS,
};

export type Mascot = keyof typeof MASCOTS;
