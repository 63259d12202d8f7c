import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { usePlace } from '../../base/router';
import { LinkField } from '../../ui/LinkField';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { replayLink } from './links';
import type { Shared } from './WaysToShare';

/** The sheet `share`. What is in it loads when it first opens. */
export function ShareSheet(props: Shared): VNode {
  const isOpen = usePlace().sheet === 'share';
  const [loaded, setLoaded] = useState<typeof import('./WaysToShare') | 'failed'>();
  useLayoutEffect(() => {
    if (isOpen) import('./WaysToShare').then(setLoaded, () => setLoaded('failed'));
  }, [isOpen]);
  const { played, link = { label: t('share.link'), href: replayLink(played) } } = props;
  return (
    <Sheet name="share" title={t('share.title')} wide={!!played.ending}>
      {loaded === 'failed' ? (
        <>
          <p role="alert">{t('trouble.loadHelp')}</p>
          <LinkField {...link} />
        </>
      ) : loaded ? (
        <loaded.WaysToShare {...props} link={link} />
      ) : (
        <p role="status">{t('app.waiting')}</p>
      )}
    </Sheet>
  );
}
