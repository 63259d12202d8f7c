import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { t } from '../../words/core';
import { CardLink } from './CardLink';
import { type Card, idOf } from './card';

/** More would push the tiles off a small phone. */
export const MOST_SHOWN = 2;

/** The first few cards, and a line that opens the sheet with all of them. */
export function WaitingCards({ cards }: { cards: Card[] }): VNode | null {
  if (cards.length === 0) return null;
  const rest = cards.slice(MOST_SHOWN);
  const count = rest.filter(({ isIdle }) => !isIdle).length;
  return (
    <nav class="home-waiting" aria-label={t('home.waiting')}>
      {cards.slice(0, MOST_SHOWN).map((card) => (
        <CardLink key={idOf(card)} card={card} />
      ))}
      {rest.length > 0 && (
        <button type="button" class="home-more one-line" onClick={() => openSheet('waiting')}>
          {t('home.more', { count: rest.length })}
          {count > 0 && <strong> · {t('home.yours', { count })}</strong>}
        </button>
      )}
    </nav>
  );
}
