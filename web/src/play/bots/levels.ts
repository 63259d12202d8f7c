import type { Level } from '../../base/generated/engine';

/** From the mildest. */
export const LEVELS = ['mild', 'medium', 'hot', 'habanero', 'wasabi'] as const satisfies Level[];

export function hotterThan(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}
