import type { GuestId, RoomView } from '../../base/generated/party';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { shortNameOf } from '../visit/guests';
import type { Visit } from '../visit/visit';
import { situationOf } from './situation';

/** The wins to show beside a player's name: in a series, or in a row at a party's table. */
export function winsOf({ format }: RoomView, id: GuestId): number | undefined {
  const isTheirs = ({ guest }: { guest: GuestId }): boolean => guest === id;
  if (format.kind === 'winner_stays') return format.holders.find(isTheirs)?.wins || undefined;
  if (format.kind !== 'series' || format.players.every(({ wins }) => wins === 0)) return undefined;
  return format.players.find(isTheirs)?.wins;
}

/** The line under a finished game: the running score, or where this guest now stands. */
export function describeScore(visit: Visit): string | undefined {
  const { room } = visit;
  const { format } = room;
  const score = (
    first: GuestId,
    firstWins: number,
    second: GuestId,
    secondWins: number,
    count: number,
  ): string => {
    const names = { first: shortNameOf(room, first), second: shortNameOf(room, second) };
    const score = core('end.score', { ...names, firstWins, secondWins });
    return count > 0 ? t('series.draws', { score, count }) : score;
  };
  if (format.kind === 'crowd') {
    return score(format.crowd, format.wins, format.bot, format.losses, format.draws);
  }
  if (format.kind !== 'series') return situationOf(visit).headline;
  const [gold, blue] = format.players;
  return gold && blue && score(gold.guest, gold.wins, blue.guest, blue.wins, format.draws);
}
