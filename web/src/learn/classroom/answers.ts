import type { Explanation, Puzzle } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { type Ask, findPuzzles } from './finding';
import type { SetSpec } from './links';

export interface Answered extends Puzzle {
  /** Every first move that does the task. */
  right: Move[];
  /** The win after each of them. A defense has the opponent's win after one wrong move instead. */
  wins: Explanation[];
}

async function answer(puzzle: Puzzle, ask: Ask): Promise<Answered> {
  const { rules, position, task } = puzzle;
  const analysis = await ask('analyze', { rules, position });
  // A task asks for the fastest win or the only draw, which is what keeps the position's value.
  const best = JSON.stringify(analysis.value);
  const right = analysis.moves
    .filter(({ value }) => JSON.stringify(value) === best)
    .map(({ move }) => move);
  // The moves come best first. The middle one is neither a rare blunder nor a long struggle.
  const typical = analysis.moves.slice(analysis.moves.length / 2).map(({ move }) => move);
  const wins: Explanation[] = [];
  for (const move of task.kind === 'win' ? right : typical.slice(0, 1)) {
    const game = { rules, start: position, moves: [move] };
    const { win } = await ask('puzzle_answer', { game, task });
    if (win) wins.push(win);
  }
  return { ...puzzle, right, wins };
}

export async function* findAnswered(spec: SetSpec, ask: Ask): AsyncGenerator<Answered> {
  for await (const puzzle of findPuzzles(spec, ask)) yield answer(puzzle, ask);
}
