import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePlace } from '../../base/router';
import { Trouble } from '../../game/trouble/Trouble';
import { t } from '../../words/core';
import { o } from '../../words/offline';
import { ROOMS_AT } from './rooms';

/** A room's link, opened on the static site. It leads on to the server, if there is one. */
export function NoRooms(): VNode {
  const link = ROOMS_AT && ROOMS_AT + location.hash;
  const isFarAway = ['invite', 'find'].includes(usePlace().path[0] ?? '');
  useLayoutEffect(() => {
    // Without a network this screen says more than the browser's error page would.
    if (link && navigator.onLine) location.replace(link);
  }, [link]);
  const onePhone = (
    <a class={link ? 'button' : 'button primary'} href="#/party">
      {t('home.onePhone')}
    </a>
  );
  if (!link && isFarAway) return <Trouble title={o('far.title')} text={o('far.none')} />;
  if (!link) {
    return (
      <Trouble title={o('rooms.title')} text={o('rooms.none')}>
        {onePhone}
      </Trouble>
    );
  }
  return (
    <Trouble title={o('rooms.title')} text={o('rooms.there', { address: new URL(link).host })}>
      <a class="button primary" href={link}>
        {o('rooms.go')}
      </a>
      {onePhone}
    </Trouble>
  );
}
