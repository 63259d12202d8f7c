import type { Code, GameId, Token } from '../../base/generated/party';
import { isCount, isText, listOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';

/** The secrets that this browser holds for one room. */
export interface Keys {
  code: Code;
  token: Token;
  hostKey: Token | null;
  /** The last of its games to be put among this browser's earlier games. */
  kept: GameId;
}

const KEPT = 100;

/** The rooms that this browser has opened, the newest first, and the name last given in one. */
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

/** `randomUUID` is missing on plain HTTP. */
function newToken(): Token {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function keep(keys: Keys): Keys {
  const others = visits.get().rooms.filter(({ code }) => code !== keys.code);
  visits.update({ rooms: [keys, ...others].slice(0, KEPT) });
  return keys;
}

/** A new token is saved before it is ever used, so that no lost answer can cost a seat. */
export function keysFor(code: Code): Keys {
  const known = visits.get().rooms.find((keys) => keys.code === code);
  return known ?? keep({ code, token: newToken(), hostKey: null, kept: 0 });
}

export function updateKeys(code: Code, change: Partial<Keys>): void {
  keep({ ...keysFor(code), ...change });
}
