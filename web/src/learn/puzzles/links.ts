import { datedPuzzle } from './attempts';

export const TODAY_LINK = '#/puzzles';

export const dayLink = (date: string): string => `#/puzzles/${date}`;

export const monthLink = (date: string): string => `#/puzzles/archive?month=${date.slice(0, 7)}`;

/** Where a puzzle is found again, by the name that its attempt and its rated result have. */
export function puzzleLink(id: string): string | null {
  const dated = datedPuzzle(id);
  if (dated) return `${dayLink(dated.date)}?puzzle=${dated.slot}`;
  const [, grade, seed] = /^([a-z]+) (\d+)$/.exec(id) ?? [];
  return grade ? `#/puzzles/practice?grade=${grade}&seed=${seed}` : null;
}
