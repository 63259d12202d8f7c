import type { ComponentChildren, VNode } from 'preact';
import { canShare, shareOrSave, useDrawn } from '../../game/picture/drawn';
import { Button } from '../../ui/Button';
import { Face } from '../../ui/Face';
import { t } from '../../words/finale';
import { sentences } from '../../words/joining';
import type { Card } from './cards';
import { type CardWords, wordsOn } from './describe';
import { drawCard, HEIGHT, WIDTH } from './draw-card';
import './card.css';

interface Props {
  /** Left out while it is on its way. */
  card: Card | undefined;
  /** What follows its button. */
  children?: ComponentChildren;
}

/** A card, and the button that shares or saves it. */
export function CardView({ card, children }: Props): VNode {
  const words = card && wordsOn(card);
  const drawn = useDrawn(
    card &&
      words && {
        key: [card.character, card.picture],
        names: [card.name],
        alt: sentences(...Object.values(words)),
        draw: () => drawCard(card, words),
      },
  );
  const picture = drawn === 'failed' ? undefined : drawn;
  const isShared = canShare(picture);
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
        <Button primary disabled={!picture} onClick={() => picture && shareOrSave(picture)}>
          {t(isShared ? 'card.share' : 'card.save')}
        </Button>
        {!isShared && <p class="soft card-hold">{t('card.hold')}</p>}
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
