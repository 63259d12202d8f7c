import type { Code, Token } from '../../base/generated/party';
import { type Keys, visits } from '../../base/storage/visits';

export { type Keys, visits };

const KEPT = 100;

/** `randomUUID` is missing on plain HTTP. */
export function newToken(): Token {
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
