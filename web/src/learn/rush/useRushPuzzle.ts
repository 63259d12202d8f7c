import { useReply } from '../../base/engine/useReply';
import type { Puzzle } from '../../base/generated/engine';
import { SEEDS } from '../puzzles/progress';

/** A puzzle for somebody who has `solved` so many, once it can be shown without a wait. */
export function useRushPuzzle(seed: number, solved: number): Puzzle | undefined {
  const puzzle = useReply('puzzle', { kind: 'rush', seed: seed % SEEDS, solved })?.answer;
  const start = puzzle ? { rules: puzzle.rules, start: puzzle.position, moves: [] } : null;
  return useReply('game', start) && puzzle;
}
