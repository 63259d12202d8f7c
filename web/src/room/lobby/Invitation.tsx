import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { LinkToShare } from '../../ui/LinkToShare';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/room';
import { isLocalOnly, joinUrl, typeableAddress } from '../visit/address';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { QrCode } from '../widgets/QrCode';
import { RoomSheet } from '../widgets/RoomSheet';

const LOCAL_TIPS = ['sameWifi', 'firewall', 'hotspot'] as const;

/** Every way into the room: the QR code, the address and code to type, and a link to send. */
export function Invitation(): VNode {
  const { room, you } = useVisit();
  const url = joinUrl(room);
  return (
    <section class="invitation">
      <QrCode text={url} label={t('invite.qr')} />
      <p class="soft">
        {t('invite.scan')}{' '}
        <strong class="address" translate={false}>
          {typeableAddress(room)}
        </strong>{' '}
        {t('invite.enter')}
      </p>
      <p class="room-code" translate={false}>
        {room.code}
      </p>
      {room.locked && <p class="complaint">{t('lobby.locked')}</p>}
      {you.role && isLocalOnly(room) && <p class="complaint">{t('invite.localOnly')}</p>}
      <div class="row">
        <Button onClick={() => openSheet('invite')}>{t('invite.share')}</Button>
        {you.addresses.length > 1 && (
          <Button onClick={() => openSheet('address')}>{t('address.title')}</Button>
        )}
      </div>
      <Sheet name="invite" title={t('invite.share')}>
        <LinkToShare label={t('invite.link')} href={url} />
      </Sheet>
      <AddressSheet />
    </section>
  );
}

/** For a host whom no phone has joined yet: the usual reasons. */
export function ConnectionHelp(): VNode | null {
  const { room, you } = useVisit();
  const others = currentGuests(room).filter(({ id, kind }) => id !== you.guest && kind === 'phone');
  if (!you.role || others.length > 0) return null;
  const tips = joinUrl(room).startsWith('http:') ? LOCAL_TIPS : [];
  return (
    <section class="card connection-help">
      <h2>{t('invite.trouble')}</h2>
      <ul>
        {(['camera', ...tips] as const).map((tip) => (
          <li key={tip}>{t(`invite.${tip}`)}</li>
        ))}
      </ul>
    </section>
  );
}

function AddressSheet(): VNode {
  const { room, you, act } = useVisit();
  return (
    <RoomSheet name="address" title={t('address.title')}>
      <fieldset class="stack">
        <legend>{t('address.help')}</legend>
        {you.addresses.map(({ url, kind, interface: name }) => (
          <Choice
            key={url}
            group="address"
            label={t(`address.${kind}`) || t('address.other')}
            help={[url, name].filter(Boolean).join(' · ')}
            checked={joinUrl(room).startsWith(`${url}/`)}
            onChange={() => act({ type: 'set_address', url })}
          />
        ))}
      </fieldset>
    </RoomSheet>
  );
}
