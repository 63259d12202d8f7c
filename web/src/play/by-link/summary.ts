// What this browser remembers of its games by link. The home screen reads it, with no engine.

import type { GameSpec } from '../../base/generated/engine';
import { isCount, isText, listOf, oneOf, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { gameIn } from '../../game/record/links';
import type { Look } from '../../ui/Piece';

/** One series, as this browser's player last left it. */
export interface Remembered {
  id: string;
  /** The query of the player's own address for it. */
  query: string;
  /** Empty if they have given no name. */
  opponent: string;
  /** What waits for this browser's player. */
  waiting: 'move' | 'send' | 'rematch' | null;
  wins: number;
  losses: number;
  draws: number;
  /** Milliseconds since 1970. */
  time: number;
}

export interface LinkGame extends Omit<Remembered, 'query'> {
  href: string;
  game: GameSpec;
  starter: Look;
  /** The opponent's face. */
  character: number;
}

export const MOST_REMEMBERED = 50;

/** The newest first. */
export const remembered = stored<{ games: Remembered[] }>({
  name: 'by-link',
  check: shaped({
    games: listOf(
      shaped<Remembered>({
        id: isText,
        query: isText,
        opponent: isText,
        waiting: oneOf('move', 'send', 'rematch', null),
        wins: isCount,
        losses: isCount,
        draws: isCount,
        time: isCount,
      }),
    ),
  }),
  fresh: { games: [] },
});

const SNACKS = 16;

/** A series deals its players two different snacks, so that no link need carry them. */
export function characterIn(id: string, look: Look): number {
  const gold = id.charCodeAt(0) || 0;
  const step = 1 + ((id.charCodeAt(1) || 0) % (SNACKS - 1));
  return (look === 'gold' ? gold : gold + step) % SNACKS;
}

export function linkGames(): LinkGame[] {
  return remembered.get().games.flatMap(({ query, ...rest }) => {
    const fields = new URLSearchParams(query);
    const played = gameIn(fields);
    // A first move that was taken back leaves nothing to return to.
    if (!played || (played.game.moves.length === 0 && !fields.has('score'))) return [];
    const theirs = fields.get('you') === 'blue' ? 'gold' : 'blue';
    return {
      ...rest,
      href: `#/turn?${query}`,
      opponent: rest.opponent || played.names[played.starter === theirs ? 'x' : 'o'],
      game: played.game,
      starter: played.starter,
      character: characterIn(rest.id, theirs),
    };
  });
}

export function forgetLinkGame(id: string): void {
  remembered.refresh();
  remembered.set({ games: remembered.get().games.filter((game) => game.id !== id) });
}
