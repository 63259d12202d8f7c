import type { Move } from '../../base/generated/rules';
import type { Scene } from '../../game/board/Diagram';
import { endsOf } from '../../game/board/geometry';
import type { HouseRules } from '../../game/rules/house-rules';

const TO_A_LINE = 'b2 c3 d5 d4 b3 d2 b4 b1 d5-c5 d4-c4 c5-b5';

/**
 * Each lesson is a stretch of a real game, from one ply to another, and one with a `goal` ends in
 * that win. None opens in the center. A test holds them against the engine.
 */
export const LESSONS = {
  drop: { game: TO_A_LINE, from: 0, to: 8, goal: '' },
  slide: { game: TO_A_LINE, from: 8, to: 10, goal: '' },
  line: { game: TO_A_LINE, from: 10, to: 11, goal: 'b2 b3 b4 b5' },
  small: { game: 'b2 b1 c2 d2 b3 e4 d4 b4 d4-c3', from: 8, to: 9, goal: 'b2 c2 c3 b3' },
  big: { game: 'b2 c2 c3 c4 d4 d3 b4 a5 c3-d2', from: 8, to: 9, goal: 'b2 d2 d4 b4' },
  tilted: { game: 'c1 b2 e3 c3 c5 d4 b4 e1 b4-a3', from: 8, to: 9, goal: 'c1 e3 c5 a3' },
};

export type Lesson = keyof typeof LESSONS;

export const TAUGHT: Record<HouseRules['goals'], Lesson[]> = {
  classic: ['drop', 'slide', 'line', 'small'],
  tostadas: ['drop', 'slide', 'line', 'small', 'big'],
  tilted: ['drop', 'slide', 'line', 'small', 'big', 'tilted'],
};

export function movesOf(lesson: Lesson, ply: number): Move[] {
  return LESSONS[lesson].game.split(' ').slice(0, ply);
}

/** The board after `ply` moves, with an arrow for a slide to come and the shape of a win. */
export function sceneOf(lesson: Lesson, ply: number): Scene {
  const { to: end, goal } = LESSONS[lesson];
  const moves = movesOf(lesson, ply);
  const pieces: Scene['pieces'] = { x: [], o: [] };
  for (const [at, move] of moves.entries()) {
    const [side, { from, to }] = [at % 2 ? 'o' : 'x', endsOf(move)] as const;
    pieces[side] = [...pieces[side].filter((square) => square !== from), to];
  }
  if (goal && ply === end) {
    const form = lesson === 'line' ? 'line' : 'outline';
    return { pieces, drawings: [{ form, squares: goal.split(' '), tone: 'good' }] };
  }
  const { from, to } = endsOf(movesOf(lesson, Math.min(ply + 1, end)).pop() ?? '');
  const isSlideDue = from !== null && ply < end;
  return {
    pieces,
    drawings: isSlideDue ? [{ form: 'arrow', squares: [from, to], tone: 'good' }] : [],
  };
}
