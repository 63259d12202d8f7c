import type { VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import { Button } from '../../ui/Button';
import { t } from '../../words/lobby';
import { describeFailure } from '../visit/failures';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';

/** Whether those who have gathered are enough for a game. */
export function hasEnoughPlayers(room: RoomView): boolean {
  const players = currentGuests(room).filter(({ watching }) => !watching);
  return players.length >= (room.party.gathering?.plan.kind === 'crowd' ? 1 : 2);
}

/** Ends the gathering. */
export function BeginButton(): VNode {
  const { room, connection, complain } = useVisit();

  async function begin(): Promise<void> {
    const failure = await connection.send({ type: 'begin' });
    // Another host was quicker, which comes to the same.
    if (failure && failure.code !== 'unchanged') complain(describeFailure(failure));
  }

  return (
    <Button primary disabled={!hasEnoughPlayers(room)} onClick={begin}>
      {t('gather.begin')}
    </Button>
  );
}
