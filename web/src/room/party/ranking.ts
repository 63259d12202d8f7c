import type { PartyView } from '../../base/generated/party';
import { t } from '../../words/party';

/** Until somebody scores, everybody is first, which says nothing. */
export function hasBegun({ phase, standings }: PartyView): boolean {
  return phase === 'over' || standings.some(({ points }) => points > 0);
}

/** The rule that orders the standings, or nothing if points alone do. */
export function describeTies({ scoring, tie_breaks }: PartyView): string {
  if (scoring === 'rounds') return t('standings.roundsHelp');
  const rules = tie_breaks.map((rule) => t(`tie.${rule}`)).join(t('standings.then'));
  const ties = rules && t('standings.ties', { rules });
  return scoring === 'points' ? `${t('standings.pointsHelp')} ${ties}` : ties;
}
