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
        <h2>{party('paused.title')}</h2>
        <p>{party('paused.help')}</p>
        <ResumeButton />
      </div>
    );
  }
  if (table?.paper) {
    return (
      <div class="curtain">
        <h2>{party('paper.at', { board: table.paper })}</h2>
      </div>
    );
  }
  if (table)
    return isCall(table) && calledGuests(visit).length > 0 ? (
      <RollCall most={NAMES} overBoard />
    ) : null;
  return (
    <div class="curtain">
      <h2>{t('table.free')}</h2>
    </div>
  );
}
