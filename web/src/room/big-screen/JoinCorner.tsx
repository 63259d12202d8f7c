import type { VNode } from 'preact';
import { QrCode } from '../../ui/QrCode';
import { t as words } from '../../words/room';
import { isLocalOnly, joinUrl, typeableAddress } from '../visit/address';
import { useVisit } from '../visit/visit';
import './join-corner.css';

/** The way in, for whoever comes late. */
export function JoinCorner(): VNode {
  const { room } = useVisit();
  const isReachable = !isLocalOnly(room);
  return (
    <div class="join-corner">
      {isReachable && <QrCode text={joinUrl(room)} label={words('invite.qr')} />}
      <div>
        {isReachable ? (
          <p translate={false}>{typeableAddress(room)}</p>
        ) : (
          <p>{words('invite.localOnly')}</p>
        )}
        <p class="join-code" translate={false}>
          {room.code}
        </p>
        {room.locked && <p>{words('lobby.locked')}</p>}
      </div>
    </div>
  );
}
