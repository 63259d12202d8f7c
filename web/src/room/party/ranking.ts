import type { PartyView, Standing } from '../../base/generated/party';
import { t } from '../../words/party';

/** Until somebody scores, everybody is first, which says nothing. */
export function hasBegun({ phase, standings }: PartyView): boolean {
  return phase === 'over' || standings.some(({ points }) => points > 0);
}

const NAMES_A_STEP = 4;

export interface Step {
  rank: number;
  guests: Standing[];
}

/** The steps of the podium that somebody stands on, the highest first. */
export function podiumOf({ standings, podium }: PartyView): Step[] {
  const placed = standings.filter(({ guest }) => podium.includes(guest));
  const ranks = [...new Set(placed.map(({ rank }) => rank))];
  return ranks.map((rank) => ({ rank, guests: placed.filter((it) => it.rank === rank) }));
}

/** Whom a step has room to name. */
export function namedOn(guests: Standing[]): Standing[] {
  return guests.length > NAMES_A_STEP ? guests.slice(0, NAMES_A_STEP - 1) : guests;
}

/** The rule that orders the standings, or nothing if points alone do. */
export function describeTies({ scoring, tie_breaks }: PartyView): string {
  if (scoring === 'rounds') return t('standings.roundsHelp');
  const rules = tie_breaks.map((rule) => t(`tie.${rule}`)).join(t('standings.then'));
  const ties = rules && t('standings.ties', { rules });
  return scoring === 'points' ? `${t('standings.pointsHelp')} ${ties}` : ties;
}
