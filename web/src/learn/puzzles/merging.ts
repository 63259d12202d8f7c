import { isBegun, keepingEarlier } from './attempts';
import type { Progress } from './progress';
import { allTicks, withTicks } from './ticks';

/** This device's progress with another's added. Adding the same twice changes nothing more. */
export function mergePuzzles(own: Progress, other: Progress): Progress {
  const known = [own.daily, own.practice, ...own.earlier].filter(isBegun);
  const isNew = ({ puzzle }: { puzzle: string }): boolean =>
    !known.some((attempt) => attempt.puzzle === puzzle);
  // What the other device was in the middle of goes on here, unless this one has its own.
  const { daily, active } = own.active || own.daily.puzzle ? own : other;
  const hasPracticed = ({ solved, practice }: Progress): boolean => solved > 0 || isBegun(practice);
  const { practice, grade, seed } = hasPracticed(other) && !hasPracticed(own) ? other : own;
  const earlier = [...own.earlier, ...[other.daily, ...other.earlier].filter(isNew)].filter(
    ({ puzzle }) => ![daily, practice].some((kept) => kept.puzzle === puzzle && isBegun(kept)),
  );
  return {
    months: withTicks(own.months, allTicks(other.months)),
    active,
    daily,
    practice,
    earlier: keepingEarlier(earlier, daily),
    grade,
    seed,
    solved: Math.max(own.solved, other.solved),
    bestRush: Math.max(own.bestRush, other.bestRush),
  };
}
