import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { Face } from '../../ui/Face';
import { t } from '../../words/finale';
import { sentences } from '../../words/joining';
import type { Card } from './cards';
import { type CardWords, wordsOn } from './describe';
import { drawCard, HEIGHT, WIDTH } from './draw-card';
import './card.css';

interface Drawn {
  file: File;
  /** A data URL, which every phone's long press can save. */
  url: string;
  alt: string;
}

async function draw(card: Card, words: CardWords): Promise<Drawn> {
  const png = await drawCard(card, words);
  const name = ['tostadas', ...(card.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');
  const reader = new FileReader();
  await new Promise((onload, onerror) => {
    Object.assign(reader, { onload, onerror }).readAsDataURL(png);
  });
  return {
    file: new File([png], `${name}.png`, { type: png.type }),
    url: `${reader.result}`,
    alt: sentences(...Object.values(words)),
  };
}

/** The picture is made before the tap, since a share that comes later than its tap is refused. */
function useDrawn(card: Card | undefined): Drawn | 'failed' | undefined {
  const [drawn, setDrawn] = useState<Drawn | 'failed'>();
  const words = card && wordsOn(card);
  useLayoutEffect(() => {
    let isWanted = true;
    if (card && words) {
      draw(card, words)
        .catch(() => 'failed' as const)
        .then((picture) => isWanted && setDrawn(picture));
    }
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify([card?.character, card?.picture, words])]);
  return card && drawn;
}

interface Props {
  /** Left out while it is on its way. */
  card: Card | undefined;
  /** What follows its button. */
  children?: ComponentChildren;
}

/** A card, and the button that shares or saves it. */
export function CardView({ card, children }: Props): VNode {
  const drawn = useDrawn(card);
  const picture = drawn === 'failed' ? undefined : drawn;
  const words = card && wordsOn(card);
  // Browsers share only on HTTPS, and not all of them share files.
  const canShare = picture ? navigator.canShare?.({ files: [picture.file] }) : !!navigator.canShare;

  async function take(): Promise<void> {
    if (!picture) return;
    const { file } = picture;
    if (!canShare) return download(file.name, file);
    await navigator.share({ files: [file] }).catch((error: Error) => {
      if (error.name !== 'AbortError') download(file.name, file);
    });
  }

  return (
    <div class="card-view">
      {picture ? (
        <img class="party-card" src={picture.url} width={WIDTH} height={HEIGHT} alt={picture.alt} />
      ) : (
        <div class="party-card" role="status">
          {card && words && drawn ? <InWords card={card} words={words} /> : t('awards.coming')}
        </div>
      )}
      <div class="card-actions">
        <Button primary disabled={!picture} onClick={take}>
          {t(canShare ? 'card.share' : 'card.save')}
        </Button>
        {!canShare && <p class="soft card-hold">{t('card.hold')}</p>}
        {children}
      </div>
    </div>
  );
}

/** For a browser that will not draw. */
function InWords({ card, words }: { card: Card; words: CardWords }): VNode {
  return (
    <>
      <Face character={card.character} mood="joy" />
      <bdi>{words.name}</bdi>
      <strong>{words.title}</strong>
      <p>{words.feat}</p>
    </>
  );
}
