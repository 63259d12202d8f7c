import { t } from '../../words/classroom';
import { t as puzzleWords } from '../../words/puzzles';
import type { SetSpec } from './links';

/** What tells one set from another, on paper and on screen. */
export function nameSet({ grade, set }: SetSpec): string {
  return t('set', { grade: puzzleWords(`grade.${grade}`), set });
}
