import type { RoomView, Seat } from '../../base/generated/party';
import { SIDES } from '../../game/board/geometry';
import { describeNearMiss } from '../../game/table/describe';
import { sentences } from '../../words/joining';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { spectatorPrompt } from '../table/prompt';
import { nameOf, shortNameOf } from '../visit/guests';

/** Only a lone board's caption has room for whole names. */
export function captionName(room: RoomView, seat: Seat | null): string {
  return room.party.one_table ? nameOf(room, seat) : shortNameOf(room, seat);
}

/** The one thing most worth saying about a game in progress. */
export function commentOn(room: RoomView, table: LiveTable): string {
  const { headline, hint } = spectatorPrompt(room, table, captionName);
  if (room.party.phase === 'paused') return headline;
  if (table.paper) return sentences(headline, hint);
  if (room.party.one_table) {
    return hint || describeNearMiss(table.view) || headline;
  }
  return (
    hint ||
    describeNearMiss(table.view) ||
    describePicks(room, table) ||
    (table.pace?.replays ? t('table.replay') : '') ||
    describeStreak(room, table) ||
    headline
  );
}

function describePicks(room: RoomView, { picks, seats }: LiveTable): string {
  const total = picks.x.length + picks.o.length;
  if (total === 0) return '';
  if (picks.x.length === picks.o.length) return t('table.evenPicks');
  const side = picks.x.length > picks.o.length ? 'x' : 'o';
  const name = shortNameOf(room, seats[side]);
  return t(total > 1 ? 'table.picks' : 'table.onePick', { count: picks[side].length, total, name });
}

function describeStreak(room: RoomView, { seats }: LiveTable): string {
  const [best] = room.party.standings
    .filter(({ guest, streak }) => streak > 1 && SIDES.some((side) => seats[side] === guest))
    .sort((a, b) => b.streak - a.streak);
  return best ? t('table.streak', { name: shortNameOf(room, best.guest), count: best.streak }) : '';
}
