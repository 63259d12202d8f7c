import type { Code, GameId, Token } from '../generated/party';
import { isCount, isText, listOf, orNull, shaped } from './checks';
import { stored } from './stored';

/** The secrets that this browser holds for one room. */
export interface Keys {
  code: Code;
  token: Token;
  hostKey: Token | null;
  /** The last of its games to be put among this browser's earlier games. */
  kept: GameId;
}

/** The rooms that this browser has opened, the newest first, and the name that its player last gave. */
export const visits = stored<{ name: string; rooms: Keys[] }>({
  name: 'rooms',
  check: shaped({
    name: isText,
    rooms: listOf(
      shaped<Keys>({ code: isText, token: isText, hostKey: orNull(isText), kept: isCount }),
    ),
  }),
  fresh: { name: '', rooms: [] },
});
