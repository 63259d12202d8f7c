import type { Grade } from '../../base/generated/engine';
import { isCount, isText, listOf, oneOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { type Attempt, type Attempts, UNTRIED } from './attempts';
import type { Calendar } from './calendar';
import { isMonths, type Months, ON_TIME, SKIPPED, tickOf, withTicks } from './ticks';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const satisfies Grade[];

export interface Progress extends Attempts, Calendar {
  grade: Grade;
  seed: number;
  /** The practice puzzles solved. */
  solved: number;
  /** The most puzzles solved in one rush. */
  bestRush: number;
}

export const isAttempt = shaped<Attempt>({
  puzzle: isText,
  moves: listOf(isText),
  judged: isCount,
  marks: listOf(oneOf('right', 'wrong', 'hint')),
});

/** The engine's seeds have 32 bits. */
export const SEEDS = 2 ** 32;

/** Version 1 had one puzzle a day, and listed the dates that were solved and skipped. */
function datesToTicks({ days = [], skipped = [], ...others }: Record<string, unknown>): {
  months: Months;
} {
  const ticked = (dates: unknown, ticks: number): [string, number][] =>
    (dates as string[]).map((date) => [date, ticks]);
  const ticks = [...ticked(days, tickOf(0) | ON_TIME), ...ticked(skipped, SKIPPED)];
  return { ...others, months: withTicks({}, ticks) };
}

export const progress = stored<Progress>({
  name: 'puzzles',
  migrations: [datesToTicks],
  check: shaped({
    months: isMonths,
    active: orNull(
      shaped({ time: (value): value is number => Number.isFinite(value), date: isText }),
    ),
    daily: isAttempt,
    practice: isAttempt,
    earlier: listOf(isAttempt),
    grade: oneOf(...GRADES),
    seed: (value): value is number => isCount(value) && value < SEEDS,
    solved: isCount,
    bestRush: isCount,
  }),
  fresh: {
    months: {},
    active: null,
    daily: UNTRIED,
    practice: UNTRIED,
    earlier: [],
    grade: 'easy',
    seed: Math.floor(Math.random() * SEEDS),
    solved: 0,
    bestRush: 0,
  },
});
