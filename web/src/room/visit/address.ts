import type { RoomView, Token } from '../../base/generated/party';
import { reachOf } from '../../ui/reach';

/** The link for the QR code. */
export function joinUrl({ join_url, code }: RoomView): string {
  return join_url ?? new URL(`r/${code}`, location.href).href;
}

/** The home screen, at the address that phones can reach. */
function homeUrl(room: RoomView): string {
  return new URL('..', joinUrl(room)).href;
}

/** What to type before entering the code, such as `192.168.1.20:5544`. */
export function typeableAddress(room: RoomView): string {
  return homeUrl(room).replace(/^https?:\/\/|\/$/g, '');
}

/** Whether the link names the device that opens it, and so leads no phone to the server. */
export function isLocalOnly(room: RoomView): boolean {
  return reachOf(joinUrl(room)) === 'device';
}

/** The link that shares the host's role. The key is in the fragment, which no server sees. */
export function hostUrl(room: RoomView, hostKey: Token): string {
  return `${homeUrl(room)}#/room/${room.code}?host=${hostKey}`;
}
