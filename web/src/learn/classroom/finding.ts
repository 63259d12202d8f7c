// Which puzzles a link stands for. They are on paper, so nothing here may ever change that.

import type { Answer, Kind, Question } from '../../base/engine/questions';
import type { Puzzle } from '../../base/generated/engine';
import type { BySide, Square } from '../../base/generated/rules';
import { piecesAfter } from '../../game/board/after-moves';
import { centerOf, opponent, type Point } from '../../game/board/geometry';
import { solverOf } from '../puzzles/describe';
import type { SetSpec } from './links';

/** Asks the engine, and throws if no answer will come. */
export type Ask = <K extends Kind>(kind: K, question: Question<K>) => Promise<Answer<K>>;

/** Every third seed gives a defense, so with a multiple of three each set begins with two wins. */
const SEEDS_PER_SET = 300;

export function piecesOf({ rules, position }: Puzzle): BySide<Square[]> {
  return piecesAfter({ rules, start: position, moves: [] });
}

/** The same for puzzles that are turns or reflections of each other, whichever color is to move. */
function patternOf(puzzle: Puzzle): string {
  const solver = solverOf(puzzle);
  let sides = [solver, opponent(solver)].map((side) => piecesOf(puzzle)[side].map(centerOf));
  // Mirroring and transposing by turns goes through all eight.
  const images = Array.from({ length: 8 }, (_, step) => {
    const moved = ({ x, y }: Point): Point => (step % 2 ? { x: y, y: x } : { x: 5 - x, y });
    sides = sides.map((points) => points.map(moved));
    return sides.map((points) => points.map(({ x, y }) => `${x} ${y}`).sort()).join('/');
  });
  return images.sort().join(';');
}

/** A set's puzzles in order: the practice puzzles of its seeds, less any that has come before. */
export async function* findPuzzles(
  { set, count, grade }: SetSpec,
  ask: Ask,
): AsyncGenerator<Puzzle> {
  const seen = new Set<string>();
  for (let seed = set * SEEDS_PER_SET + 1; seen.size < count; seed++) {
    const puzzle = await ask('puzzle', { kind: 'practice', grade, seed });
    const pattern = patternOf(puzzle);
    if (!seen.has(pattern)) yield puzzle;
    seen.add(pattern);
  }
}
