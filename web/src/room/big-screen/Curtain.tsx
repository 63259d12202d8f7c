import type { VNode } from 'preact';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { ResumeButton } from '../party/ResumeButton';
import { useVisit } from '../visit/visit';
import { calledGuests, isCall, RollCall } from './Calls';

const NAMES = 12;

/** What covers a board on which there is nothing to watch. */
export function Curtain({ table }: { table?: LiveTable }): VNode | null {
  const visit = useVisit();
  if (visit.room.party.phase === 'paused') {
    return (
      <div class="curtain" role="status">
        <h3>{party('paused.title')}</h3>
        <p>{party('paused.help')}</p>
        <ResumeButton />
      </div>
    );
  }
  if (table?.paper) {
    return (
      <div class="curtain">
        <h3>{party('paper.at', { board: table.paper })}</h3>
      </div>
    );
  }
  if (table)
    return isCall(table) && calledGuests(visit).length > 0 ? (
      <RollCall most={NAMES} overBoard />
    ) : null;
  return (
    <div class="curtain">
      <h3>{t('table.free')}</h3>
    </div>
  );
}
