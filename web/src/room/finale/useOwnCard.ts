import { useLayoutEffect } from 'preact/hooks';
import { useSignal } from '../../base/signal';
import { displayName } from '../visit/guests';
import type { Visit } from '../visit/visit';
import { type Card, keepCard, keptCards } from './cards';
import { cardOf } from './describe';
import { useAwards } from './useAwards';

/** This guest's card for the party that has just ended, which may be still `coming`. */
export type OwnCard = Card | 'coming' | undefined;

function hasTakenPart({ room: { party }, you }: Visit): boolean {
  const listed = [...party.standings, ...party.pickers];
  return party.phase === 'over' && listed.some(({ guest }) => guest === you.guest);
}

/** Fetches the card as soon as the party ends, whatever is on screen, and stores it. */
export function useOwnCard(visit: Visit | null): OwnCard {
  const { cards } = useSignal(keptCards);
  const me = visit && hasTakenPart(visit) ? visit.me : undefined;
  const key = visit &&
    me && { code: visit.room.code, party: visit.room.party.number, guest: me.id };
  const kept = cards.find(
    ({ code, party, guest }) => code === key?.code && party === key.party && guest === key.guest,
  )?.card;
  const awards = useAwards(me ? visit : null, me?.id);

  useLayoutEffect(() => {
    if (!visit || !me || !key) return;
    // The server's word is the latest, as it shares the awards out afresh when a guest is removed.
    const award = typeof awards === 'object' && awards.awards[0];
    const latest = award ? cardOf(visit.room, awards, award) : kept;
    const card = latest && { ...latest, name: displayName(me), character: me.character };
    if (card && JSON.stringify(card) !== JSON.stringify(kept)) keepCard({ ...key, card });
  }, [awards, me?.name, me?.number, me?.character]);

  if (!me) return undefined;
  return kept ?? (awards === 'none' ? undefined : 'coming');
}
