import type { Grade } from '../../base/generated/engine';
import { isGrade } from '../../game/progress/checks';

export const MOST_PUZZLES = 24;
export const SETS = 999_999;

/** All that decides a class's puzzles. */
export interface SetSpec {
  set: number;
  count: number;
  grade: Grade;
}

/** `sheet` is the teacher's screen, and `class` the pupils'. */
export function setLink(screen: 'sheet' | 'class', { set, count, grade }: SetSpec): string {
  // The word comes last: a link that is cut short is refused, where a cut number would be another.
  return `#/puzzles/${screen}?set=${set}&count=${count}&grade=${grade}`;
}

export function drawSet(): number {
  return 1 + Math.floor(Math.random() * SETS);
}

/** The whole number that a text spells, if that is from 1 to `most`. */
export function numberIn(text: string | null, most: number): number | null {
  const number = Number(text);
  return /^\d+$/.test(text ?? '') && number >= 1 && number <= most ? number : null;
}

export function readSet(query: URLSearchParams): SetSpec | null {
  const set = numberIn(query.get('set'), SETS);
  const count = numberIn(query.get('count'), MOST_PUZZLES);
  const grade = query.get('grade')?.toLowerCase();
  return set && count && isGrade(grade) ? { set, count, grade } : null;
}
