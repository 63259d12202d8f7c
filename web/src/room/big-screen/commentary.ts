import type { RoomView, TableView } from '../../base/generated/party';
import { SIDES } from '../../game/board/geometry';
import { describeNearMiss } from '../../game/table/describe';
import { t } from '../../words/screen';
import { spectatorPrompt } from '../table/prompt';
import { shortNameOf } from '../visit/guests';

/** The one thing most worth saying about a game in progress. */
export function commentOn(room: RoomView, table: TableView): string {
  const { headline, hint } = spectatorPrompt(room, table);
  if (room.party.phase === 'paused') return headline;
  if (room.format.kind === 'series' || room.format.kind === 'crowd') {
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

function describePicks(room: RoomView, { picks, players }: TableView): string {
  const total = picks.x.length + picks.o.length;
  if (total === 0) return '';
  if (picks.x.length === picks.o.length) return t('table.evenPicks');
  const side = picks.x.length > picks.o.length ? 'x' : 'o';
  const name = shortNameOf(room, players[side]);
  return t(total > 1 ? 'table.picks' : 'table.onePick', { count: picks[side].length, total, name });
}

function describeStreak(room: RoomView, { players }: TableView): string {
  const [best] = room.party.standings
    .filter(({ guest, streak }) => streak > 1 && SIDES.some((side) => players[side] === guest))
    .sort((a, b) => b.streak - a.streak);
  return best ? t('table.streak', { name: shortNameOf(room, best.guest), count: best.streak }) : '';
}
