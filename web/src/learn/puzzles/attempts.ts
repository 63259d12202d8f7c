import type { Move } from '../../base/generated/rules';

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

export interface Attempts {
  /** The latest of each kind. */
  daily: Attempt;
  practice: Attempt;
  /** Those before them, the latest first: a date or a grade can come back. */
  earlier: Attempt[];
}

export const UNTRIED: Attempt = { puzzle: '', moves: [], judged: 0, marks: [] };

const EARLIER_KEPT = 32;

/** The saved attempt at a puzzle, or else a new one. */
export function attemptAt(puzzle: string, { daily, practice, earlier }: Attempts): Attempt {
  const saved = [daily, practice, ...earlier].find((attempt) => attempt.puzzle === puzzle);
  return saved ?? { ...UNTRIED, puzzle };
}

/** The change that makes an attempt the latest of its kind. */
export function keeping(
  kind: 'daily' | 'practice',
  attempt: Attempt,
  saved: Attempts,
): Partial<Attempts> {
  const others = [saved[kind], ...saved.earlier].filter(({ puzzle }) => puzzle !== attempt.puzzle);
  return { [kind]: attempt, earlier: others.filter(isBegun).slice(0, EARLIER_KEPT) };
}

export function isBegun({ moves, marks }: Attempt): boolean {
  return moves.length > 0 || marks.length > 0;
}

/** The hints taken for the move that is still to be found. */
export function hintsTaken({ marks }: Attempt): number {
  return marks.slice(marks.lastIndexOf('right') + 1).filter((mark) => mark === 'hint').length;
}
