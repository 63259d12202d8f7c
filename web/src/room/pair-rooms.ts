import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Code, RoomView } from '../base/generated/party';
import type { PairKind } from '../base/storage/visits';
import { lazy } from '../game/trouble/lazy';
import type { Status } from './connection/connection';
import { keysFor, updateKeys } from './connection/keys';
import { forgetPair } from './visit/pairs';

const LOADS = {
  friends: () => import('./far-away/PairRoom'),
  strangers: () => import('./strangers/StrangersRoom'),
};

/** They load apart, as a party's guest needs neither. */
export const PAIR_ROOMS: Record<PairKind, ComponentType> = {
  friends: lazy(LOADS.friends, 'PairRoom'),
  strangers: lazy(LOADS.strangers, 'StrangersRoom'),
};

/** Fetches a room's code ahead of need. `lazy` tells of a failure. */
export function preload(kind: PairKind): void {
  LOADS[kind]().catch(() => {});
}

function kindOf({ pair }: RoomView): PairKind | undefined {
  return pair && (pair.strangers ? 'strangers' : 'friends');
}

/** The kind of a room for two: what the server says, and until then what it said last. */
export function usePairKind(
  code: Code,
  room: RoomView | undefined,
  { farewell }: Status,
): PairKind | undefined {
  const kind = room ? kindOf(room) : keysFor(code).pair;
  useLayoutEffect(() => {
    // This also makes its keys the newest, and so the last to be dropped.
    if (kind || keysFor(code).pair) updateKeys(code, { pair: kind });
    // Its code comes while the socket connects.
    if (kind) preload(kind);
  }, [kind]);
  useLayoutEffect(() => {
    if (farewell === 'no_such_room' && kind) forgetPair(code);
  }, [farewell]);
  return kind;
}
