import { isCount, isText, listOf, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { toQuery } from './links';
import type { Played } from './played';

interface Entry {
  /** The game, as the query of its link. */
  query: string;
  /** Milliseconds since 1970. */
  time: number;
}

const KEPT = 200;

/** The games that this browser has finished or left, the newest first. */
export const earlier = stored<{ games: Entry[] }>({
  name: 'earlier',
  check: shaped({ games: listOf(shaped<Entry>({ query: isText, time: isCount })) }),
  fresh: { games: [] },
});

export function keepGame(played: Played): void {
  if (played.game.moves.length === 0) return;
  const entry = { query: toQuery(played), time: Date.now() };
  earlier.set({ games: [entry, ...earlier.get().games].slice(0, KEPT) });
}
