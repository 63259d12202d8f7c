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
  const isFar = ['invite', 'find'].includes(usePlace().path[0] ?? '');
  const topic = isFar ? 'far' : 'rooms';
  useLayoutEffect(() => {
    // Without a network this screen says more than the browser's error page would.
    if (link && navigator.onLine) location.replace(link);
  }, [link]);
  const text = link ? o(`${topic}.there`, { address: new URL(link).host }) : o(`${topic}.none`);
  return (
    <Trouble title={o(`${topic}.title`)} text={text}>
      {link && (
        <a class="button primary" href={link}>
          {o('rooms.go')}
        </a>
      )}
      <a class={link ? 'button' : 'button primary'} href={isFar ? '#/turn' : '#/party'}>
        {isFar ? o('far.byLink') : t('home.onePhone')}
      </a>
    </Trouble>
  );
}
