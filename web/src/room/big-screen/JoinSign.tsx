import type { VNode } from 'preact';
import { useScreen } from '../../ui/useScreen';
import { t as core } from '../../words/core';
import { t as words } from '../../words/room';
import { t } from '../../words/screen';
import { isLocalOnly, joinUrl, typeableAddress } from '../visit/address';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { QrCode } from '../widgets/QrCode';
import { ScreenControls } from './ScreenControls';

/** The way in, which stays where it is all night. */
export function JoinSign(): VNode {
  const { room } = useVisit();
  const heading = useScreen(t('screen.title', { code: room.code }));
  const address = typeableAddress(room);
  const count = currentGuests(room).length;
  return (
    <div class="join-sign">
      <h1 ref={heading} tabIndex={-1}>
        {core('app.name')}
      </h1>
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
      <ScreenControls />
    </div>
  );
}
