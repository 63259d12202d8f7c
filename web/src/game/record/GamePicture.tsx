import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { View } from '../../base/generated/rules';
import { Button } from '../../ui/Button';
import { looksWhen } from '../../ui/Piece';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { t } from '../../words/sharing';
import { canCopy, canShare, copy, save, shareOrSave, useDrawn } from '../picture/drawn';
import { describeEnding } from '../table/describe';
import { shortNames } from '../table/seats';
import { drawGame, type FinishedGame, HEIGHT, WIDTH } from './draw-game';
import type { Played } from './played';

interface Props extends Pick<FinishedGame, 'characters'> {
  played: Played;
  /** The final one. Left out while it is on its way. */
  view: View | undefined;
}

/** The picture of a finished game, and the buttons that pass it on. */
export function GamePicture({ played, view, characters }: Props): VNode {
  const { names, starter, ending } = played;
  const verdict =
    view && ending && describeEnding(ending, view, shortNames(names), looksWhen(starter));
  const drawn = useDrawn(
    verdict
      ? {
          key: [played, characters],
          names: [names.x, names.o],
          alt: sentences(t('picture.players', names), verdict.headline, verdict.detail),
          draw: () => drawGame({ ...played, ending, view, verdict, characters }),
        }
      : undefined,
  );
  const [copied, setCopied] = useState<boolean | null>(null);
  if (drawn === 'failed') return <span role="alert">{t('picture.failed')}</span>;
  const isShared = canShare(drawn);
  return (
    <>
      {drawn ? (
        <img src={drawn.url} width={WIDTH} height={HEIGHT} alt={drawn.alt} />
      ) : (
        <p role="status">{core('app.waiting')}</p>
      )}
      <Button primary disabled={!drawn} onClick={() => drawn && shareOrSave(drawn)}>
        {t(isShared ? 'picture.share' : 'picture.save')}
      </Button>
      <div class="quiet-buttons" aria-live="polite">
        {isShared ? (
          <Button disabled={!drawn} onClick={() => drawn && save(drawn)}>
            {t('picture.save')}
          </Button>
        ) : (
          <span class="soft fine picture-hold">{t('picture.hold')}</span>
        )}
        {canCopy() && (
          <Button disabled={!drawn} onClick={() => drawn && copy(drawn).then(setCopied)}>
            {copied ? t('copied') : t('picture.copy')}
          </Button>
        )}
      </div>
      {copied === false && <span role="alert">{t('picture.notCopied')}</span>}
    </>
  );
}
