import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { t } from '../../words/party';
import { useVisit, type Visit } from '../visit/visit';

export function mayResume({ room, you }: Visit): boolean {
  return you.role !== null && room.party.phase === 'paused';
}

/** Shown only to somebody who can end a pause. */
export function ResumeButton(): VNode | null {
  const visit = useVisit();
  if (!mayResume(visit)) return null;
  return (
    <Button primary onClick={() => visit.act({ type: 'set_paused', paused: false })}>
      {t('host.resume')}
    </Button>
  );
}
