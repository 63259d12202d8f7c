import type { Puzzle } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { isCount, isFlag, isText, listOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { isGrade, isTask } from '../../game/progress/checks';
import { progress } from '../puzzles/progress';

export interface Miss {
  puzzle: Puzzle;
  /** Both sides' moves, the wrong one last. */
  moves: Move[];
}

export interface Tally {
  solved: number;
  /** Each costs time, so there are few. */
  missed: Miss[];
  /** Whether it beat the best score. */
  isBest: boolean;
}

export const NO_TALLY: Tally = { solved: 0, missed: [], isBest: false };

const isPuzzle = shaped<Puzzle>({
  rules: isText,
  position: isText,
  last: isText,
  task: isTask,
  grade: isGrade,
});

export const lastRush = stored<{ tally: Tally | null }>({
  name: 'rush',
  check: shaped({
    tally: orNull(
      shaped<Tally>({
        solved: isCount,
        missed: listOf(shaped<Miss>({ puzzle: isPuzzle, moves: listOf(isText) })),
        isBest: isFlag,
      }),
    ),
  }),
  fresh: { tally: null },
});

/** Counts a solution, or a `miss`. It is stored at once, since the page may close at any moment. */
export function count(before: Tally, miss?: Miss): Tally {
  const solved = before.solved + (miss ? 0 : 1);
  progress.refresh();
  const isAhead = solved > progress.get().bestRush;
  if (isAhead) progress.update({ bestRush: solved });
  const missed = miss ? [...before.missed, miss] : before.missed;
  const tally = { solved, missed, isBest: before.isBest || isAhead };
  lastRush.update({ tally });
  return tally;
}
