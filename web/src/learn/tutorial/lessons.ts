import type { Setup, Square } from '../../base/generated/rules';

/** What the learner's move must do. The engine judges it. */
export type Task = 'any' | 'win' | 'tilted' | 'block' | 'double';

export interface Lesson {
  name: 'drop' | 'line' | 'small' | 'big' | 'tilted' | 'slide' | 'block' | 'double';
  start: Setup;
  task: Task;
  /** A square to point at from the start. */
  mark?: Square;
}

export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  { name: 'drop', task: 'any', start: '...../...../...../...../..... x' },
  { name: 'line', task: 'win', start: '...../.o.x./..xo./.xo../..... x' },
  { name: 'small', task: 'win', start: '...../.o.o./.xx../.x.o./..... x' },
  { name: 'big', task: 'win', start: '.xo../...../..oo./.x..x/..... x' },
  { name: 'tilted', task: 'tilted', start: 'o..../...../.xox./..x../....o x', mark: 'c4' },
  { name: 'slide', task: 'win', start: 'o..../.xox./..xo./.xo../..... x' },
  { name: 'block', task: 'block', start: '..x../...ox/.o..x/.oox./..... x' },
  { name: 'double', task: 'double', start: '...../..o../.xx../..o../..... x' },
];
