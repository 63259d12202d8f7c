// What the engine has answered, and must be able to read again when it is handed back.

import type { Family, Grade, Level, Rating, Task } from '../../base/generated/engine';
import {
  between,
  type Check,
  isCount,
  isFlag,
  oneOf,
  shaped,
  wholeBetween,
} from '../../base/storage/checks';
import { LEVELS } from '../bots/levels';

export const isLevel = oneOf<Level>(...LEVELS);
export const isGrade = oneOf<Grade>('easy', 'medium', 'hard', 'expert');
export const isFamily = oneOf<Family>('line', 'small_square', 'diagonal', 'big_square', 'tilted');
export const isStrength = wholeBetween(0, 9999);
/** Wide enough for any clock, and narrow enough for `Date`. */
export const isDay = wholeBetween(-1e7, 1e7);

const isWin = shaped({ kind: oneOf('win'), moves: isCount });
const isDefense = shaped({ kind: oneOf('defend') });
export const isTask: Check<Task> = (value) => isWin(value) || isDefense(value);

export const isRating = shaped<Rating>({
  value: isStrength,
  deviation: between(0, 9999),
  volatility: between(0, 9999),
  streak: wholeBetween(-128, 127),
  day: isDay,
  peer: isStrength,
  settled: isFlag,
});
