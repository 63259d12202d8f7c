import type { RoomView } from '../../base/generated/party';
import type { BySide, Side } from '../../base/generated/rules';
import type { SeatView } from '../../game/table/seats';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { isAbsent } from '../visit/guests';
import { Clock } from '../widgets/Clock';
import { EmptySeat } from './Meeting';

/** Being away is usual here, so it is a small word under the name, and no badge. */
export function calmSeats(
  room: RoomView,
  table: LiveTable,
  usual: BySide<SeatView>,
  own?: Side,
): BySide<SeatView> {
  function seat(side: Side): SeatView {
    const calm = { ...usual[side], extra: <Clock table={table} side={side} /> };
    if (room.pair?.vacant) calm.wins = undefined;
    if (side === own) return calm;
    const guest = table.seats[side];
    if (guest === room.pair?.vacant)
      return { ...calm, face: <EmptySeat />, note: t('table.empty') };
    return { ...calm, note: isAbsent(room, guest) ? words('guest.away') : t('table.here') };
  }
  return { x: seat('x'), o: seat('o') };
}
