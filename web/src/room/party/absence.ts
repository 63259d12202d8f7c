import type { FormatView, GuestId } from '../../base/generated/party';

/** The message that says what follows from a missed game. */
export function absenceHint(format: FormatView, me: GuestId) {
  if (format.kind !== 'tournament') return 'away.help';
  if (format.out.includes(me)) return 'round.out';
  return format.system === 'swiss' ? 'away.swissHelp' : 'away.roundHelp';
}
