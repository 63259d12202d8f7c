import type { Level } from '../../base/generated/engine';

/** The ladder of bots with a fixed strength, from the mildest. */
export const LEVELS = ['mild', 'medium', 'hot', 'habanero', 'wasabi'] as const satisfies Level[];

/** Padrón plays at one person's own level, so rooms do not have it. */
export const BOTS = [...LEVELS, 'padron'] as const;

export type Bot = (typeof BOTS)[number];
