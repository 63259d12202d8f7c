import { useState } from 'preact/hooks';
import { isFlag, listOf, shaped } from '../../base/storage/checks';
import { type Attempt, UNTRIED } from '../puzzles/attempts';
import { isAttempt } from '../puzzles/progress';

/** A pupil's work on one puzzle. */
export interface Work {
  attempt: Attempt;
  isSolved: boolean;
}

export const NO_WORK: Work = { attempt: UNTRIED, isSolved: false };

const isWork = listOf(shaped<Work>({ attempt: isAttempt, isSolved: isFlag }));

function recall(key: string): Work[] {
  try {
    const kept: unknown = JSON.parse(sessionStorage.getItem(key) ?? '[]');
    return isWork(kept) ? kept : [];
  } catch {
    return [];
  }
}

/**
 * The work on a set's puzzles, in their order. It lasts as long as the tab, so it is no part of
 * anybody's progress, and the next pupil at a shared computer starts afresh.
 */
export function useWork(link: string): [Work[], (work: Work[]) => void] {
  const key = `tostadas:${link}`;
  const [work, setWork] = useState(() => recall(key));
  function keep(next: Work[]): void {
    setWork(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Without storage it lasts until a reload.
    }
  }
  return [work, keep];
}
