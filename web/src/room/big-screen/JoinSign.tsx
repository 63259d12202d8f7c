import type { VNode } from 'preact';
import { QrCode } from '../../ui/QrCode';
import { t as core } from '../../words/core';
import { t as words } from '../../words/room';
import { isLocalOnly, joinUrl, typeableAddress } from '../visit/address';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import './welcome.css';

/** The way in, large enough to scan from across the room. */
export function JoinSign(): VNode {
  const { room } = useVisit();
  const address = typeableAddress(room);
  const count = currentGuests(room).length;
  return (
    <div class="join-sign">
      <p class="brand">{core('app.name')}</p>
      {isLocalOnly(room) ? (
        <p class="unreachable">{words('invite.localOnly')}</p>
      ) : (
        <QrCode text={joinUrl(room)} label={words('invite.qr')} />
      )}
      <p class="soft">
        {words('invite.scan')}{' '}
        <strong class="join-address" translate={false} style={{ '--letters': address.length }}>
          {address}
        </strong>{' '}
        {words('invite.enter')}
      </p>
      <p
        class="join-code"
        translate={false}
        style={{ '--wide': room.code.replace(/[^MW]/g, '').length }}
      >
        {room.code}
      </p>
      <p class="soft head-count">
        {room.locked ? words('lobby.locked') : count > 0 && words('lobby.guests', { count })}
      </p>
    </div>
  );
}
