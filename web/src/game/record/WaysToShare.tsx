import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { BySide } from '../../base/generated/rules';
import { usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { copyText } from '../../ui/clipboard';
import { download } from '../../ui/download';
import { LinkToShare } from '../../ui/LinkToShare';
import { ReachWarning } from '../../ui/ReachWarning';
import { t as core } from '../../words/core';
import { t } from '../../words/sharing';
import type { SeatView } from '../table/seats';
import { GamePicture } from './GamePicture';
import { replayLink } from './links';
import { judged, type Played, toRecord } from './played';
import './ways-to-share.css';

export interface Shared {
  played: Played;
  /** For the faces in the picture. */
  seats?: BySide<SeatView>;
  /** A link to share in place of the replay's. */
  link?: { label: string; href: string };
}

/** A game as a link, as text and, once it is over, as a picture. */
export function WaysToShare({
  played,
  seats,
  link,
}: Shared & Required<Pick<Shared, 'link'>>): VNode {
  const isReplaying = usePlace().path[0] === 'replay';
  const view = useReply('game', played.game)?.answer?.view;
  const whole = view ? judged(played, view) : played;
  const characters = { x: seats?.x.character, o: seats?.o.character };
  return (
    <div class="ways-to-share">
      {whole.ending && <GamePicture played={whole} view={view} characters={characters} />}
      <div class="stack">
        <LinkToShare {...link} secondary={!!whole.ending}>
          <ReachWarning href={link.href} kind={whole.ending ? 'picture' : 'record'} />
        </LinkToShare>
        <RecordButtons played={played} />
        {!isReplaying && (
          <div class="quiet-buttons">
            <a class="button" href={replayLink(played)}>
              {t('watch')}
            </a>
          </div>
        )}
      </div>
    </div>
  );
}

function RecordButtons({ played }: { played: Played }): VNode {
  // Written beforehand, since Safari copies only in the moment of a tap.
  const reply = useReply('write_record', toRecord(played));
  const record = reply?.answer;
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <>
      <div class="row" aria-live="polite">
        <Button disabled={!record} onClick={() => record && copyText(record).then(setCopied)}>
          {copied ? core('share.copied') : t('record.copy')}
        </Button>
        <Button disabled={!record} onClick={() => record && download('tostadas-game.txt', record)}>
          {t('record.save')}
        </Button>
      </div>
      {copied === false && <p role="alert">{t('record.notCopied')}</p>}
      {reply?.error && <p role="alert">{t('record.none')}</p>}
    </>
  );
}
