import { isCount, isFlag, isText, listOf, optional, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { toQuery } from './links';
import type { Played } from './played';

export interface EarlierGame {
  /** The game, as the query of its link. */
  query: string;
  /** Milliseconds since 1970. */
  time: number;
  /** The history has been told of it, if it is one's own. The first releases had no history. */
  isTold?: boolean;
}

export const MOST_EARLIER = 200;

/** The games that this browser has finished or left, the newest first. */
export const earlier = stored<{ games: EarlierGame[] }>({
  name: 'earlier',
  check: shaped({
    games: listOf(shaped<EarlierGame>({ query: isText, time: isCount, isTold: optional(isFlag) })),
  }),
  fresh: { games: [] },
});

export function unrecordedGames(): EarlierGame[] {
  return earlier.get().games.filter(({ isTold }) => !isTold);
}

export function keepGame(played: Played): void {
  if (played.game.moves.length === 0) return;
  const entry = { query: toQuery(played), time: Math.max(0, Date.now()), isTold: true };
  earlier.set({ games: [entry, ...earlier.get().games].slice(0, MOST_EARLIER) });
}
