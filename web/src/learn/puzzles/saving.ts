import { type Attempt, datedPuzzle, keeping, type Save } from './attempts';
import { afterWork } from './calendar';
import { progress, SEEDS } from './progress';
import { type Months, ON_TIME, tickOf, withTicks } from './ticks';

function withSolved(months: Months, { puzzle }: Attempt, more = 0): Months {
  const dated = datedPuzzle(puzzle);
  return dated ? withTicks(months, [[dated.date, tickOf(dated.slot) | more]]) : months;
}

/** For a puzzle whose date can still count for the streak. */
export const saveDaily: Save = (attempt, isSolved) => {
  const saved = progress.get();
  const { months, active } = afterWork(saved, Date.now());
  progress.update({
    ...keeping('daily', attempt, saved),
    months: isSolved ? withSolved(months, attempt, ON_TIME) : months,
    active,
  });
};

export const saveArchived: Save = (attempt, isSolved) => {
  const saved = progress.get();
  const months = isSolved ? withSolved(saved.months, attempt) : saved.months;
  progress.update({ ...keeping('archive', attempt, saved), months });
};

export const savePractice: Save = (attempt, isSolved = false) => {
  const saved = progress.get();
  const solved = saved.solved + Number(isSolved);
  progress.update({ ...keeping('practice', attempt, saved), solved });
};

export function nextPractice(): void {
  progress.update({ seed: (progress.get().seed + 1) % SEEDS });
}
