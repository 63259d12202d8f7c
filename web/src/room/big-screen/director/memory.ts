import type { GameId, GuestId } from '../../../base/generated/party';
import type { Prospect } from './prospect';

/** What the director has noticed of a game. */
export interface Noticed extends Prospect {
  /** When it last had a move, began or ended. */
  changed: number;
  /** Its end has been shown, or came before the screen was opened. */
  isOldNews: boolean;
}

export interface Memory {
  games: Noticed[];
  /** When each guest was last on the screen in a game. */
  aired: Map<GuestId, number>;
  /** When the party was first seen. */
  began: number;
}

/** The memory, with the news from every table and the game that has been on the screen. */
export function remember(
  before: Memory | null,
  prospects: Prospect[],
  shown: GameId | undefined,
  now: number,
): Memory {
  const aired = new Map(before?.aired);
  const games = prospects.map((prospect): Noticed => {
    const { game, state, plies, guests } = prospect;
    const known = before?.games.find((it) => it.game === game);
    const isSame = known?.state === state && known.plies === plies;
    if (game === shown && state === 'live') for (const guest of guests) aired.set(guest, now);
    return {
      ...prospect,
      changed: isSame ? known.changed : now,
      isOldNews: state === 'over' && (!before || game === shown || Boolean(known?.isOldNews)),
    };
  });
  return { games, aired, began: before?.began ?? now };
}
