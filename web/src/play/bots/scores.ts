import type { Outcome, Side } from '../../base/generated/rules';
import { isCount, shaped } from '../../base/storage/checks';
import { BOTS, type Bot } from '../../game/bots/levels';

/** The person's results against one bot. */
export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

export type Result = keyof Score;

/** What finished games add up to. */
export interface Tally {
  scores: Record<Bot, Score>;
  /** How many of the latest were lost in a row. */
  losing: number;
}

function byBot<T>(value: T): Record<Bot, T> {
  return Object.fromEntries(BOTS.map((bot) => [bot, value])) as Record<Bot, T>;
}

export const NO_SCORES = byBot<Score>({ wins: 0, draws: 0, losses: 0 });

export const areScores = shaped<Tally['scores']>(
  byBot(shaped<Score>({ wins: isCount, draws: isCount, losses: isCount })),
);

export function resultFor(side: Side, outcome: Outcome | null | undefined): Result | null {
  if (!outcome) return null;
  if (outcome.result === 'draw') return 'draws';
  return outcome.winner === side ? 'wins' : 'losses';
}

export function added({ scores, losing }: Tally, bot: Bot, result: Result | null): Tally {
  if (!result) return { scores, losing };
  return {
    scores: { ...scores, [bot]: { ...scores[bot], [result]: scores[bot][result] + 1 } },
    losing: result === 'losses' ? losing + 1 : 0,
  };
}
