import type { Move } from '../../base/generated/rules';
import type { Slot } from './ticks';

export type Mark = 'right' | 'wrong' | 'hint';

/** The work on one puzzle so far. */
export interface Attempt {
  /** Which puzzle: a date, with its slot unless that is 0, or a grade and a seed. */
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
  /** Those before them, and the archive's, the latest first: a date or a grade can come back. */
  earlier: Attempt[];
}

export const UNTRIED: Attempt = { puzzle: '', moves: [], judged: 0, marks: [] };

const EARLIER_KEPT = 32;
const MARKS_KEPT = 100;

/** Keeps an attempt. `isSolved` is true once only, for the answer that solves the puzzle. */
export type Save = (attempt: Attempt, isSolved?: boolean) => void;

export function nameDated(date: string, slot: Slot): string {
  return slot ? `${date} ${slot}` : date;
}

/** The date and the slot in a puzzle's name, if it is one of a day's three. */
export function datedPuzzle(puzzle: string): { date: string; slot: Slot } | null {
  const [, date, slot = 0] = /^(\d{4}-\d\d-\d\d)(?: ([12]))?$/.exec(puzzle) ?? [];
  return date ? { date, slot: Number(slot) as Slot } : null;
}

/** The saved attempt at a puzzle, or else a new one. */
export function attemptAt(puzzle: string, { daily, practice, earlier }: Attempts): Attempt {
  const saved = [daily, practice, ...earlier].filter(isBegun);
  return saved.find((attempt) => attempt.puzzle === puzzle) ?? { ...UNTRIED, puzzle };
}

/** The attempts once this one is the latest of its kind. */
export function keeping(
  kind: 'daily' | 'practice' | 'archive',
  attempt: Attempt,
  saved: Attempts,
): Attempts {
  const isOther = ({ puzzle }: Attempt): boolean => puzzle !== attempt.puzzle;
  const next = {
    daily: isOther(saved.daily) ? saved.daily : UNTRIED,
    practice: saved.practice,
    ...(kind !== 'archive' && { [kind]: attempt }),
  };
  const replaced = kind === 'archive' ? [attempt] : [saved[kind]].filter(isOther);
  const earlier = [...replaced, ...saved.earlier.filter(isOther)];
  return { ...next, earlier: keepingEarlier(earlier, next.daily) };
}

/** Those worth keeping. The ones of the latest day go last of all, since its result shows them. */
export function keepingEarlier(attempts: Attempt[], daily: Attempt): Attempt[] {
  const date = datedPuzzle(daily.puzzle)?.date;
  const rank = ({ puzzle }: Attempt): number => (date && puzzle.startsWith(date) ? 0 : 1);
  return attempts
    .filter(isBegun)
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, EARLIER_KEPT);
}

export function withMark(marks: Mark[], mark: Mark): Mark[] {
  return [...marks, mark].slice(-MARKS_KEPT);
}

export function isBegun({ moves, marks }: Attempt): boolean {
  return moves.length > 0 || marks.length > 0;
}

/** The hints taken for the move that is still to be found. */
export function hintsTaken({ marks }: Attempt): number {
  return marks.slice(marks.lastIndexOf('right') + 1).filter((mark) => mark === 'hint').length;
}
