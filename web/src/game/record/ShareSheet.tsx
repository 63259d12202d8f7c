import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import { usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { copyText } from '../../ui/clipboard';
import { download } from '../../ui/download';
import { LinkToShare } from '../../ui/LinkToShare';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { replayLink } from './links';
import { type Played, toRecord } from './played';

interface Props {
  played: Played;
  /** A link to share in place of the replay's. */
  children?: ComponentChildren;
}

export function ShareSheet({ played, children }: Props): VNode {
  const isReplaying = usePlace().path[0] === 'replay';
  return (
    <Sheet name="share" title={t('share.title')}>
      {children ?? <LinkToShare label={t('share.link')} href={replayLink(played)} />}
      <RecordButtons played={played} />
      {!isReplaying && (
        <a class="button" href={replayLink(played)}>
          {t('share.watch')}
        </a>
      )}
    </Sheet>
  );
}

function RecordButtons({ played }: { played: Played }): VNode {
  // Written beforehand, since Safari copies only in the moment of a tap.
  const reply = useReply('write_record', toRecord(played));
  const record = reply?.answer;
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <div class="stack">
      <div class="row" aria-live="polite">
        <Button disabled={!record} onClick={() => record && copyText(record).then(setCopied)}>
          {t(copied ? 'share.copied' : 'share.copyText')}
        </Button>
        <Button disabled={!record} onClick={() => record && download('tostadas-game.txt', record)}>
          {t('share.save')}
        </Button>
      </div>
      {copied === false && <p role="alert">{t('share.notCopied')}</p>}
      {reply?.error && <p role="alert">{t('share.noRecord')}</p>}
    </div>
  );
}
