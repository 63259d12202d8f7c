import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { closeSheet, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t } from '../../words/room';
import { displayName } from '../visit/guests';
import { beforeMovingSeat } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { RoomSheet } from '../widgets/RoomSheet';

export function SeatRequestButton(): VNode | null {
  if (!useVisit().room.guests.some(({ claimable }) => claimable)) return null;
  return <Button onClick={() => openSheet('claim')}>{t('arrival.claim')}</Button>;
}

/** For somebody with no seat: asks the host for one that was theirs. A host just takes it. */
export function SeatRequestSheet(): VNode | null {
  const { room, you, connection, act } = useVisit();
  const seats = room.guests
    .filter(({ claimable }) => claimable)
    .sort((a, b) => Number(a.present) - Number(b.present));
  if (seats.length === 0) return null;

  async function request({ id }: GuestView): Promise<void> {
    if (you.claim?.seat !== id && !(await act({ type: 'claim', seat: id }))) return;
    closeSheet();
    const claim = connection.state.get()?.you.claim;
    if (you.role && claim) await act({ type: 'answer_claim', claim: claim.id, grant: true });
  }

  const choose = (seat: GuestView): unknown =>
    askFirst(you.role && beforeMovingSeat(seat, t('claim.take')), () => request(seat));

  return (
    <RoomSheet name="claim" title={t('arrival.claim')}>
      <p>{t(you.role ? 'claim.takeHelp' : 'arrival.claimHelp')}</p>
      <div class="menu">
        {seats.map((seat) => (
          <Button key={seat.id} onClick={() => choose(seat)}>
            <GuestFace guest={seat.id} plain />
            <bdi translate={false}>{displayName(seat)}</bdi>
          </Button>
        ))}
      </div>
    </RoomSheet>
  );
}
