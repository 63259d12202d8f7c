import type { FormatView, GuestId } from '../../base/generated/party';
import { t } from '../../words/party';

/** What follows from a missed game. */
export function describeAbsence(format: FormatView, me: GuestId): string {
  if (format.kind !== 'tournament') return t('away.help');
  if (format.out.includes(me)) return t('round.out');
  return t(format.system === 'swiss' ? 'away.swissHelp' : 'away.roundHelp');
}
