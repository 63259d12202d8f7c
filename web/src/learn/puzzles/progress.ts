import type { Grade } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { isCount, isText, listOf, oneOf, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const satisfies Grade[];

export type Mark = 'right' | 'wrong' | 'hint';

/** The work on one puzzle so far. */
export interface Attempt {
  /** Which puzzle: a date, or a grade and a seed. */
  puzzle: string;
  /** Both sides' moves. */
  moves: Move[];
  /** How many of the moves `marks` has taken in, so that a reload counts none twice. */
  judged: number;
  marks: Mark[];
}

interface Progress {
  /** The dates whose puzzles were solved. */
  days: string[];
  daily: Attempt;
  practice: Attempt;
  grade: Grade;
  seed: number;
  /** The practice puzzles solved. */
  solved: number;
}

const UNTRIED: Attempt = { puzzle: '', moves: [], judged: 0, marks: [] };

const isAttempt = shaped<Attempt>({
  puzzle: isText,
  moves: listOf(isText),
  judged: isCount,
  marks: listOf(oneOf('right', 'wrong', 'hint')),
});

/** The engine's seeds have 32 bits. */
const SEEDS = 2 ** 32;

export const progress = stored<Progress>({
  name: 'puzzles',
  check: shaped({
    days: listOf(isText),
    daily: isAttempt,
    practice: isAttempt,
    grade: oneOf(...GRADES),
    seed: (value): value is number => isCount(value) && value < SEEDS,
    solved: isCount,
  }),
  fresh: {
    days: [],
    daily: UNTRIED,
    practice: UNTRIED,
    grade: 'easy',
    seed: Math.floor(Math.random() * SEEDS),
    solved: 0,
  },
});

/** The saved attempt if it is at this puzzle, or else a new one. */
export function attemptAt(puzzle: string, saved: Attempt): Attempt {
  return saved.puzzle === puzzle ? saved : { ...UNTRIED, puzzle };
}

export function nextPractice(): void {
  progress.update({ seed: (progress.get().seed + 1) % SEEDS });
}
