import type { Code, CreatedRoom, RoomErrorCode, RoomInfo } from '../../base/generated/party';

const PATIENCE_MS = 8000;

type Reply<T> =
  | { answer: T; error?: undefined }
  | { answer?: undefined; error: { code: RoomErrorCode } | { code: 'offline' } };

async function request<T>(method: string, path: string): Promise<Reply<T>> {
  try {
    const response = await fetch(path, { method, signal: AbortSignal.timeout(PATIENCE_MS) });
    // A proxy's own error page is no JSON, and counts as an outage.
    const body = await response.json();
    return response.ok ? { answer: body } : { error: { code: body.error.code } };
  } catch {
    return { error: { code: 'offline' } };
  }
}

export function createRoom(): Promise<Reply<CreatedRoom>> {
  return request('POST', 'api/rooms');
}

export function findRoom(code: Code): Promise<Reply<RoomInfo>> {
  return request('GET', `api/rooms/${code}`);
}
