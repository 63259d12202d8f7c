import type { VNode } from 'preact';
import { useSignal } from '../../base/signal';
import { Header } from '../../ui/Header';
import { t as core } from '../../words/core';
import { t } from '../../words/finale';
import { CardView } from './CardView';
import { keptCards } from './cards';

export function CardsScreen(): VNode {
  return <KeptCards />;
}

/** The cards that this browser has kept. With a `code`, those of a room that is out of reach. */
export function KeptCards({ code }: { code?: string }): VNode {
  const cards = useSignal(keptCards).cards.filter((kept) => !code || kept.code === code);
  return (
    <main class="card-screen">
      <Header title={core('home.cards')} />
      {code && <p class="soft fine">{t('card.unreachable')}</p>}
      {cards.length === 0 && <p>{t('card.none')}</p>}
      {cards.map(({ code, party, card }) => (
        <CardView key={`${code} ${party}`} card={card} />
      ))}
    </main>
  );
}
