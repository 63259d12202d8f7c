import type { Hand, RoomView } from '../../base/generated/party';
import type { BySide } from '../../base/generated/rules';
import { t } from '../../words/hands';
import { t as party } from '../../words/party';
import { type Seated, shortNameOf } from '../visit/guests';

/** From the hardest to play with to the easiest. */
export const HANDS = ['pressure', 'none', 'start', 'warnings', 'hints'] as const satisfies Hand[];

/** How many steps of help a hand is. Pressure is -1. */
export function stepsOf(hand: Hand): number {
  return HANDS.indexOf(hand) - HANDS.indexOf('none');
}

export function nameHand(hand: Hand): string {
  return t(`name.${hand}`);
}

export function describeHand(hand: Hand): string {
  return t(`means.${hand}`);
}

export function startsByHand(hands: BySide<Hand> | undefined): boolean {
  return hands !== undefined && stepsOf(hands.x) > stepsOf(hands.o);
}

/** Who starts a game, and why, if it is because of a hand. */
export function describeStart(room: RoomView, table: Seated & { hands?: BySide<Hand> }): string {
  const { seats, hands } = table;
  const name = shortNameOf(room, seats.x);
  if (!startsByHand(hands)) return party('call.starts', { name });
  if (hands?.x !== 'none') return t('starts.helped', { name });
  return t('starts.pressed', { name, other: shortNameOf(room, seats.o) });
}
