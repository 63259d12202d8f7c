import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Header } from '../../ui/Header';
import { Icon } from '../../ui/Icon';
import { LinkToShare } from '../../ui/LinkToShare';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { ArrivalFrame } from '../arriving/ArrivalFrame';
import { NameForm } from '../arriving/NameForm';
import { visits } from '../connection/keys';
import { isLocalOnly, isNearbyOnly, joinUrl } from '../visit/address';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import './far-away.css';

/** The link to send to one friend. It asks for a name only if this browser has never given one. */
export function FriendInvitation(): VNode {
  const { room, me, connection } = useVisit();
  const { name } = visits.get();
  const [isJoining, setJoining] = useState(!me && name !== '');
  useLayoutEffect(() => {
    if (isJoining) connection.send({ type: 'join', name }).then(() => setJoining(false));
  }, []);

  if (!me) {
    return (
      <ArrivalFrame title={core('home.far')} busy={isJoining ? t('host.making') : undefined}>
        <NameForm action={t('far.getLink')} />
      </ArrivalFrame>
    );
  }
  return (
    <main class="arrival far-away">
      <Header title={core('home.far')} />
      <div class="far-seats">
        <GuestFace guest={me.id} plain />
        <span class="far-dots" />
        <span class="far-seat">
          <Icon name="question" />
        </span>
      </div>
      <h2>{t('far.send')}</h2>
      <div class="panel">
        <LinkToShare label={t('invite.link')} href={joinUrl(room)} />
      </div>
      <p class="soft">{t('far.starts')}</p>
      {isLocalOnly(room) ? (
        <p class="complaint fine">{t('invite.localOnly')}</p>
      ) : (
        isNearbyOnly(room) && <p class="complaint fine">{t('far.nearby')}</p>
      )}
    </main>
  );
}
