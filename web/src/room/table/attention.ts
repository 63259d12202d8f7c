import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../ui/sound';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { mayVoteAt } from '../party/votes';
import { ownTable, shortNameOf, sideAt } from '../visit/guests';
import type { Visit } from '../visit/visit';
import { momentOf } from './useMove';

const BUZZ_MS = [90, 60, 90];

/** Something that the room waits for this guest to do. */
export interface Summons {
  /** Differs from one occasion to the next. */
  occasion: string;
  /** The tab's name meanwhile. */
  tab: string;
}

export function summonsOf(visit: Visit): Summons | undefined {
  const { room, tables, me } = visit;
  if (!me || room.party.phase !== 'playing') return undefined;
  const polled = tables.find((it) => mayVoteAt(visit, it));
  if (polled) return { occasion: momentOf(polled.at), tab: party('vote.tab') };
  const table = ownTable(tables, me.id);
  const side = table && sideAt(table, me.id);
  if (!table || !side) return undefined;
  const { at, offer, pace, seats, view } = table;
  if (pace?.call) {
    return pace.ready[side] ? undefined : { occasion: `call ${at.game}`, tab: party('call.tab') };
  }
  if (offer && offer.by !== side) {
    const name = shortNameOf(room, seats[offer.by]);
    return { occasion: `${offer.kind} ${momentOf(at)}`, tab: t('game.tabOffer', { name }) };
  }
  return view.chooser === side ? { occasion: momentOf(at), tab: t('game.tabTurn') } : undefined;
}

/** Chimes and buzzes once for each summons. */
export function useChime(summons: Summons | undefined): void {
  const occasion = summons?.occasion;
  useLayoutEffect(() => {
    if (!occasion) return;
    playSound('turn');
    // Safari has none.
    navigator.vibrate?.(BUZZ_MS);
  }, [occasion]);
}
