import type { VNode } from 'preact';
import type { RoomView, Seat } from '../../base/generated/party';
import type { BySide, Side } from '../../base/generated/rules';
import type { SeatView } from '../../game/table/seats';
import { t } from '../../words/teams';
import type { LiveTable } from '../connection/state';
import { characterOf, guestIn, isTeam, looksAt, namesAt, teamOf } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { nameHand } from '../widgets/hands';
import { useMoods } from './useMoods';
import '../../game/table/faces.css';

/** The two players as the board shows them, each with what `extra` puts beside their name. */
export function useSeats(table: LiveTable, extra: (side: Side) => VNode): BySide<SeatView> {
  const visit = useVisit();
  const { room } = visit;
  const [names, looks, moods] = [namesAt(room, table), looksAt(table), useMoods(table)];
  const seat = (side: Side): SeatView => {
    const [guest, hand] = [table.seats[side], table.hands?.[side] ?? 'none'];
    return {
      name: names[side],
      look: looks[side],
      face: <GuestFace guest={guest} hand={hand} mood={moods[side]} />,
      character: characterOf(room, guest),
      note: hand === 'none' ? roleOf(visit, guest) : nameHand(hand),
      wins: winsOf(room, guest),
      extra: extra(side),
    };
  };
  return { x: seat('x'), o: seat('o') };
}

function roleOf({ room, you }: Visit, seat: Seat): string | undefined {
  if (room.format.kind !== 'teams') return undefined;
  if (seat === teamOf(room, you.guest)) return t('yours');
  return isTeam(seat) ? undefined : t('champion');
}

function winsOf(room: RoomView, seat: Seat): number | undefined {
  const { score } = room.party;
  if (score?.seats[0] !== 'team') return guestIn(room, seat)?.table_wins;
  const [ours, theirs] = score.wins;
  if (ours + theirs === 0) return undefined;
  return seat === 'team' ? ours : theirs;
}
