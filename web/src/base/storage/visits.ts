import type { Code, GameId, Token } from '../generated/party';
import { isCount, isText, listOf, oneOf, optional, orNull, shaped } from './checks';
import { stored } from './stored';

/** Who meets in a room for two. */
export type PairKind = 'friends' | 'strangers';

/** The secrets that this browser holds for one room. */
export interface Keys {
  code: Code;
  token: Token;
  hostKey: Token | null;
  /** The last of its games to be put among this browser's earlier games. */
  kept: GameId;
  /** Set for a room for two, so that it is not called a party before the server has spoken. */
  pair?: PairKind;
  /** The terms that were asked for there, until the asker has heard the answer. */
  proposed?: string;
}

/** The rooms that this browser has opened, the newest first, and the name that its player last gave. */
export const visits = stored<{ name: string; rooms: Keys[] }>({
  name: 'rooms',
  check: shaped({
    name: isText,
    rooms: listOf(
      shaped<Keys>({
        code: isText,
        token: isText,
        hostKey: orNull(isText),
        kept: isCount,
        pair: optional(oneOf('friends', 'strangers')),
        proposed: optional(isText),
      }),
    ),
  }),
  fresh: { name: '', rooms: [] },
});
