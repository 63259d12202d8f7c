import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { BySide, View } from '../../base/generated/rules';
import { usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { copyText } from '../../ui/clipboard';
import { download } from '../../ui/download';
import { LinkToShare } from '../../ui/LinkToShare';
import { ReachWarning } from '../../ui/ReachWarning';
import { Sheet } from '../../ui/Sheet';
import { t as core } from '../../words/core';
import { t } from '../../words/sharing';
import type { SeatView } from '../table/seats';
import { type Copying, copyLikeliest, EmbedPanel } from './EmbedPanel';
import { replayLink } from './links';
import { judged, type Played, toRecord } from './played';
import './share-sheet.css';

interface Props {
  played: Played;
  /** For the faces in the picture. */
  seats?: BySide<SeatView>;
  /** A link to share in place of the replay's. */
  link?: { label: string; href: string };
  /** How many of the moves are on the board, if not all. */
  at?: number;
}

/** The sheet `share`: a game as a link, as text and, once it is over, as a picture. */
export function ShareSheet(props: Props): VNode {
  return (
    <Sheet name="share" title={t('title')} wide={props.played.ending !== null}>
      <Ways {...props} />
    </Sheet>
  );
}

function Ways({ played: told, seats, link, at }: Props): VNode {
  const isReplaying = usePlace().path[0] === 'replay';
  const view = useReply('game', told.game)?.answer?.view;
  const played = view ? judged(told, view) : told;
  const { label, href } = link ?? { label: t('link.label'), href: replayLink(played) };
  const embedding = { played, at: at === played.game.moves.length ? undefined : at };
  const [embedded, setEmbedded] = useState<Copying | null>(null);
  if (embedded) return <EmbedPanel {...embedding} first={embedded} />;
  return (
    <div class="ways-to-share">
      {played.ending && <Picture played={played} view={view} seats={seats} />}
      <div class="stack">
        <LinkToShare label={label} href={href} secondary={played.ending !== null}>
          <ReachWarning href={href} kind={played.ending ? 'picture' : 'record'} />
        </LinkToShare>
        <RecordButtons played={told} />
        <div class="quiet-buttons">
          {!isReplaying && (
            <a class="button" href={replayLink(played)}>
              {t('watch')}
            </a>
          )}
          <Button onClick={() => copyLikeliest(embedding).then(setEmbedded)}>
            {t('embed.copy')}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** The code that draws is fetched when it is first needed. */
function Picture({ played, view, seats }: Props & { view: View | undefined }): VNode {
  const [loaded, setLoaded] = useState<typeof import('./GamePicture') | 'failed'>();
  useLayoutEffect(() => {
    import('./GamePicture').then(setLoaded, () => setLoaded('failed'));
  }, []);
  if (loaded === 'failed') return <p role="alert">{t('picture.notLoaded')}</p>;
  const characters = { x: seats?.x.character, o: seats?.o.character };
  return (
    <div class="game-picture">
      {loaded ? (
        <loaded.GamePicture played={played} view={view} characters={characters} />
      ) : (
        <p role="status">{core('app.waiting')}</p>
      )}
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
          {copied ? t('copied') : t('record.copy')}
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
