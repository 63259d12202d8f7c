import type { Code, Token } from '../../base/generated/party';
import { type Keys, visits } from '../../base/storage/visits';

export { type Keys, visits };

/** Of each kind of room, so that no run of games with strangers costs a seat among friends. */
const KEPT = 100;
const KEPT_OF_STRANGERS = 10;

/** `randomUUID` is missing on plain HTTP. */
export function newToken(): Token {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function keep(keys: Keys): Keys {
  const others = visits.get().rooms.filter(({ code }) => code !== keys.code);
  const rooms = [keys, ...others];
  const most = keys.pair === 'strangers' ? KEPT_OF_STRANGERS : KEPT;
  const oldest = rooms.filter(({ pair }) => pair === keys.pair).slice(most);
  visits.update({ rooms: rooms.filter((it) => !oldest.includes(it)) });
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
