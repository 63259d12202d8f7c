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

/** Whether the link is to a home or office network, which nobody outside it can reach. */
export function isNearbyOnly(room: RoomView): boolean {
  const { hostname } = new URL(joinUrl(room));
  return /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[f[cde]|\.local$/.test(
    hostname,
  );
}

/** The link that shares the host's role. The key is in the fragment, which no server sees. */
export function hostUrl(room: RoomView, hostKey: Token): string {
  return `${homeUrl(room)}#/room/${room.code}?host=${hostKey}`;
}
