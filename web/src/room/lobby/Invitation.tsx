import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { LinkToShare } from '../../ui/LinkToShare';
import { QrCode } from '../../ui/QrCode';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/room';
import { isLocalOnly, joinUrl, typeableAddress } from '../visit/address';
import { useVisit } from '../visit/visit';
import './invitation.css';

/** Every way into the room: the QR code, the code and address to type, and a link to send. */
export function Invitation(): VNode {
  const { room, you, me } = useVisit();
  return (
    <section class="invitation">
      <QrCode text={joinUrl(room)} label={t('invite.qr')} />
      <div class="invitation-words">
        <p class="room-code" translate={false}>
          {room.code}
        </p>
        {you.role && isLocalOnly(room) ? (
          <p class="complaint fine">{t('invite.localOnly')}</p>
        ) : (
          <p class="address" translate={false}>
            {typeableAddress(room)}
          </p>
        )}
        {room.locked && <p class="complaint fine">{t('lobby.locked')}</p>}
        <div class="quiet-buttons">
          <Button onClick={() => openSheet('invite')}>{t('invite.share')}</Button>
          <Button onClick={() => openSheet('trouble')}>{t('invite.trouble')}</Button>
        </div>
      </div>
      {you.role === 'host' && (
        <div class="row">
          {!me && <Button onClick={() => openSheet('name')}>{t('lobby.play')}</Button>}
          <BigScreenLink />
        </div>
      )}
    </section>
  );
}

export function BigScreenLink(): VNode {
  const { room, me } = useVisit();
  // A host who plays at this device must stay in the room.
  return (
    <a class="button" href={`#/screen/${room.code}`} target={me && '_blank'}>
      {t('lobby.screen')}
    </a>
  );
}

/** The sheet `invite`, for a friend who is in the room or far away. */
export function InviteSheet(): VNode {
  const { room } = useVisit();
  return (
    <Sheet name="invite" title={t('series.invite')}>
      <div class="scannable">
        <QrCode text={joinUrl(room)} label={t('invite.qr')} />
        <LinkToShare label={t('invite.link')} href={joinUrl(room)} />
      </div>
    </Sheet>
  );
}
