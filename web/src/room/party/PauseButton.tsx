import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { t } from '../../words/party';
import { useVisit, type Visit } from '../visit/visit';

/** Whether there are games to pause or to end. */
export function isUnderWay({ room: { party }, outlines }: Visit): boolean {
  return !party.gathering && party.phase !== 'over' && (outlines.length > 0 || party.paced);
}

export function PauseButton(): VNode {
  const { act } = useVisit();
  return (
    <Button primary onClick={() => act({ type: 'set_paused', paused: true })}>
      {t('host.pause')}
    </Button>
  );
}
