// All that a phone shows of one format and not of another. The rest comes in the room's view.

import type { VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { describePlan, planOf } from './plans';
import { Rounds } from './Rounds';

export function describeFormat(room: RoomView): string {
  const { format } = room;
  if (format.kind === 'teams' || room.party.gathering) return describePlan(room, planOf(room));
  if (format.kind !== 'tournament') return t(`format.${format.kind}`);
  const { system, round, total_rounds: total } = format;
  return t('round.title', { format: t(`format.${system}`), round, total });
}

/** The format's own part of the lobby, if it has one. */
export function FormatDetails(): VNode | null {
  const { format } = useVisit().room;
  return format.kind === 'tournament' ? <Rounds tournament={format} /> : null;
}
