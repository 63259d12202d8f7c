import type { VNode } from 'preact';
import { ask } from '../../base/engine/ask';
import { usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { LinkToShare } from '../../ui/LinkToShare';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { type Played, replayLink } from './played';

export function ShareSheet({ played }: { played: Played }): VNode {
  const isReplaying = usePlace().path[0] === 'replay';
  return (
    <Sheet name="share" title={t('share.title')}>
      <LinkToShare label={t('share.link')} href={replayLink(played)} />
      <div class="row">
        {!isReplaying && (
          <a class="button" href={replayLink(played)}>
            {t('share.watch')}
          </a>
        )}
        <Button onClick={() => saveRecord(played)}>{t('share.save')}</Button>
      </div>
    </Sheet>
  );
}

async function saveRecord({ game, names, ending }: Played): Promise<void> {
  const reply = await ask('write_record', { game, names, ...ending });
  if (reply?.answer) download('tostadas-game.txt', reply.answer);
}
