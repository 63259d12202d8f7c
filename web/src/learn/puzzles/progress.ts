import type { Grade } from '../../base/generated/engine';
import { isCount, isText, listOf, oneOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { type Attempt, type Attempts, keeping, UNTRIED } from './attempts';
import { afterWork, type Calendar } from './calendar';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const satisfies Grade[];

interface Progress extends Attempts, Calendar {
  grade: Grade;
  seed: number;
  /** The practice puzzles solved. */
  solved: number;
}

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
    skipped: listOf(isText),
    active: orNull(
      shaped({ time: (value): value is number => Number.isFinite(value), date: isText }),
    ),
    daily: isAttempt,
    practice: isAttempt,
    earlier: listOf(isAttempt),
    grade: oneOf(...GRADES),
    seed: (value): value is number => isCount(value) && value < SEEDS,
    solved: isCount,
  }),
  fresh: {
    days: [],
    skipped: [],
    active: null,
    daily: UNTRIED,
    practice: UNTRIED,
    earlier: [],
    grade: 'easy',
    seed: Math.floor(Math.random() * SEEDS),
    solved: 0,
  },
});

/** Keeps an attempt. `isSolved` is true once only, for the answer that solves the puzzle. */
export type Save = (attempt: Attempt, isSolved?: boolean) => void;

export const saveDaily: Save = (attempt, isSolved) => {
  const saved = progress.get();
  const calendar = afterWork(saved, Date.now(), isSolved ? attempt.puzzle : undefined);
  progress.update({ ...keeping('daily', attempt, saved), ...calendar });
};

export const savePractice: Save = (attempt, isSolved = false) => {
  const saved = progress.get();
  const solved = saved.solved + Number(isSolved);
  progress.update({ ...keeping('practice', attempt, saved), solved });
};

export function nextPractice(): void {
  progress.update({ seed: (progress.get().seed + 1) % SEEDS });
}
