import type { FormatView, GuestId, GuestView } from '../../base/generated/party';

/** The message that says what follows from a missed game. */
export function absenceHint(format: FormatView, me: GuestId) {
  if (format.kind !== 'tournament') return 'away.help';
  if (format.out.includes(me)) return 'round.out';
  return format.system === 'swiss' ? 'away.swissHelp' : 'away.roundHelp';
}

/** Whether a guest who has missed a call has a phone, and games to come back to. */
export function isWantedBack(
  format: FormatView,
  { id, away, kind }: Pick<GuestView, 'id' | 'away' | 'kind'>,
): boolean {
  return Boolean(away) && kind === 'phone' && absenceHint(format, id) !== 'round.out';
}
