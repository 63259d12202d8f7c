import { isCount, isFlag, isText, listOf, optional, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { toQuery } from './links';
import type { Played } from './played';

export interface EarlierGame {
  /** The game, as the query of its link. */
  query: string;
  /** Milliseconds since 1970. */
  time: number;
  /** Names a game that may be kept more than once: at its end, and again after a take-back. */
  id?: string;
  /** The history has been told of it, if it is one's own. The first releases had no history. */
  isTold?: boolean;
}

export const MOST_EARLIER = 200;

/** The games that this browser has finished or left, the newest first. */
export const earlier = stored<{ games: EarlierGame[] }>({
  name: 'earlier',
  check: shaped({
    games: listOf(
      shaped<EarlierGame>({
        query: isText,
        time: isCount,
        id: optional(isText),
        isTold: optional(isFlag),
      }),
    ),
  }),
  fresh: { games: [] },
});

export function unrecordedGames(): EarlierGame[] {
  return earlier.get().games.filter(({ isTold }) => !isTold);
}

/** It replaces the game of that `id`, which keeps its time. */
export function keepGame(played: Played, { id, time }: Partial<EarlierGame> = {}): void {
  if (played.game.moves.length === 0) return;
  const { games } = earlier.get();
  const known = games.find((game) => id && game.id === id);
  const entry = {
    query: toQuery(played),
    time: known?.time ?? time ?? Math.max(0, Date.now()),
    id,
    isTold: true,
  };
  const all = known ? games.map((game) => (game === known ? entry : game)) : [entry, ...games];
  earlier.set({ games: all.slice(0, MOST_EARLIER) });
}
