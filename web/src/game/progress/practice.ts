import { isCount, listOf, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { isDay } from './checks';

export interface PracticeDay {
  day: number;
  answered: number;
  solved: number;
}

export const MOST_PRACTICE_DAYS = 400;

/** The days on which drills were answered, the oldest first. */
export const practice = stored<{ days: PracticeDay[] }>({
  name: 'practice',
  check: shaped({
    days: listOf(shaped<PracticeDay>({ day: isDay, answered: isCount, solved: isCount })),
  }),
  fresh: { days: [] },
});

export function countPractice(day: number, isSolved: boolean): void {
  practice.refresh();
  const { days } = practice.get();
  const { answered = 0, solved = 0 } = days.find((known) => known.day === day) ?? {};
  const counted = { day, answered: answered + 1, solved: solved + Number(isSolved) };
  const all = [...days.filter((known) => known.day !== day), counted];
  practice.set({ days: all.slice(-MOST_PRACTICE_DAYS).sort((a, b) => a.day - b.day) });
}
