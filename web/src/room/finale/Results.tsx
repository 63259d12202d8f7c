import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Button } from '../../ui/Button';
import { t } from '../../words/finale';
import { roomLink } from '../visit/places';
import { useVisit } from '../visit/visit';
import { AwardsSheet } from './AwardsSheet';
import { CARDS_LINK, keptCards } from './cards';
import { Celebration } from './Podium';

/** The end of a party in the lobby: the podium, and the way to the awards. */
export function Results(): VNode {
  const { standings, pickers } = useVisit().room.party;
  return (
    <>
      <Celebration />
      {standings.length + pickers.length > 0 && (
        <div class="row">
          <Button onClick={() => openSheet('awards')}>{t('awards.all')}</Button>
          <CardLink />
        </div>
      )}
      <AwardsSheet />
    </>
  );
}

/** Leads to this guest's latest card from this room, if they have one. */
export function CardLink(): VNode | null {
  const { room, me } = useVisit();
  const kept = useSignal(keptCards).cards.find(({ code }) => code === room.code);
  if (!kept || !me) return null;
  return (
    <a class="button" href={kept.party === room.party.number ? roomLink(room.code) : CARDS_LINK}>
      {t('card.mine')}
    </a>
  );
}
