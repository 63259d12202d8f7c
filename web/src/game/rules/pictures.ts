import type { Scene } from '../board/Diagram';
import type { Drawing } from '../board/Drawings';
import type { HouseRules } from './house-rules';

/** Each pictured shape: how it is drawn, and its four squares in drawing order. */
const SHAPES = {
  line: ['line', 'a3 b3 c3 d3'],
  diagonal: ['line', 'b2 c3 d4 e5'],
  small: ['outline', 'b2 c2 c3 b3'],
  big: ['outline', 'a1 d1 d4 a4'],
  gap: ['line', 'a3 b3 c3 e3'],
  tilted: ['outline', 'c1 e3 c5 a3'],
  rectangle: ['outline', 'a2 e2 e4 a4'],
  wrap: ['line', 'd4 e4 a3 b3'],
} as const;

export type Pictured = keyof typeof SHAPES;

/** The shapes to show as winning and as near misses. A test holds them against the engine. */
export const PICTURED: Record<HouseRules['goals'], { wins: Pictured[]; misses: Pictured[] }> = {
  tostadas: {
    wins: ['line', 'diagonal', 'small', 'big'],
    misses: ['gap', 'tilted', 'rectangle', 'wrap'],
  },
  classic: {
    wins: ['line', 'diagonal', 'small'],
    misses: ['gap', 'big', 'tilted', 'rectangle', 'wrap'],
  },
  tilted: {
    wins: ['line', 'diagonal', 'small', 'big', 'tilted'],
    misses: ['gap', 'rectangle', 'wrap'],
  },
};

export function pictureOf(name: Pictured, tone: Drawing['tone']): Scene {
  const [form, text] = SHAPES[name];
  const squares = text.split(' ');
  const strokes = name === 'wrap' ? [squares.slice(0, 2), squares.slice(2)] : [squares];
  return {
    pieces: { x: squares, o: [] },
    drawings: strokes.map((squares) => ({ form, squares, tone })),
  };
}

export const DROPPING: Scene = { pieces: { x: ['c3', 'b2'], o: ['d4'] }, last: 'b2' };

export const SLIDING: Scene = {
  pieces: { x: ['c3'], o: [] },
  drawings: ['b2', 'c2', 'd2', 'b3', 'd3', 'b4', 'c4', 'd4'].map((to) => ({
    form: 'arrow',
    squares: ['c3', to],
    tone: 'good',
  })),
};
