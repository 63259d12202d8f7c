import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { t } from '../../words/lobby';
import { describeFailure } from '../visit/failures';
import { useVisit } from '../visit/visit';

/** Ends the gathering. */
export function BeginButton(): VNode {
  const { room, connection, complain } = useVisit();

  async function begin(): Promise<void> {
    const failure = await connection.send({ type: 'begin' });
    // Another host was quicker, which comes to the same.
    if (failure && failure.code !== 'unchanged') complain(describeFailure(failure));
  }

  return (
    <Button primary disabled={room.party.players_needed > 0} onClick={begin}>
      {t('gather.begin')}
    </Button>
  );
}
