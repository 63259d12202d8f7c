import { abortsAfter } from '../../base/deadline';
import type { Awards } from '../../base/generated/engine';
import type {
  Code,
  CreatedRoom,
  GuestId,
  RoomErrorCode,
  RoomInfo,
  Terms,
} from '../../base/generated/party';

const PATIENCE_MS = 8000;
const FILE_PATIENCE_MS = 60_000;

export type Reply<T> =
  | { answer: T; error?: undefined }
  | { answer?: undefined; error: { code: RoomErrorCode } | { code: 'offline' } };

async function request<T>(
  path: string,
  init: RequestInit = {},
  read: (response: Response) => Promise<T> = (response) => response.json(),
  patience = PATIENCE_MS,
): Promise<Reply<T>> {
  try {
    const response = await fetch(path, { ...init, signal: abortsAfter(patience) });
    if (response.ok) return { answer: await read(response) };
    // A proxy's own error page is no JSON, and counts as an outage.
    return { error: { code: (await response.json()).error.code } };
  } catch {
    return { error: { code: 'offline' } };
  }
}

/** Makes a room that waits for “Everybody’s in”. */
export function createRoom(): Promise<Reply<CreatedRoom>> {
  return request('api/rooms?gather=true', { method: 'POST' });
}

export function createPair(terms: Terms): Promise<Reply<RoomInfo>> {
  return request('api/pairs', { method: 'POST', body: JSON.stringify(terms) });
}

export function findRoom(code: Code): Promise<Reply<RoomInfo>> {
  return request(`api/rooms/${code}`);
}

export function fetchAwards(code: Code, guest?: GuestId): Promise<Reply<Awards>> {
  return request(`api/rooms/${code}/awards${guest ? `?guest=${guest}` : ''}`);
}

export function fetchFile(code: Code, file: string): Promise<Reply<Blob>> {
  return request(`api/rooms/${code}/${file}`, {}, (it) => it.blob(), FILE_PATIENCE_MS);
}
