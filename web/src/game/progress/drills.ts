import type { Drill, DrillAnswer } from '../../base/generated/engine';
import {
  isCount,
  isFlag,
  isText,
  listOf,
  optional,
  orNull,
  shaped,
} from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { isDay, isFamily, isGrade, isTask } from './checks';

/** The most positions to practice in a day. */
export const A_DAY = 6;

export interface Drills {
  drills: Drill[];
  /** Those that the engine has yet to schedule, the oldest first. */
  answers: (DrillAnswer & { day: number })[];
}

/** The person's own mistakes, and when each is next to be practiced. */
export const drills = stored<Drills>({
  name: 'drills',
  check: shaped<Drills>({
    drills: listOf(
      shaped<Drill>({
        key: isText,
        rules: isText,
        position: isText,
        last: isText,
        task: isTask,
        grade: isGrade,
        shape: optional(isFamily),
        step: isCount,
        shown: isCount,
        due: orNull(isDay),
        seen: orNull(isDay),
      }),
    ),
    answers: listOf(shaped({ key: isText, solved: isFlag, day: isDay })),
  }),
  fresh: { drills: [], answers: [] },
});

export function dueCount(all: Drill[], today: number): number {
  return Math.min(A_DAY, all.filter(({ due }) => due !== null && due <= today).length);
}
