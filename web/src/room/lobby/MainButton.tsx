import type { VNode } from 'preact';
import { go, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { BeginButton } from '../party/BeginButton';
import { isUnderWay, PauseButton } from '../party/PauseButton';
import { mayResume, ResumeButton } from '../party/ResumeButton';
import { ReturnButton } from '../party/ReturnButton';
import { summonsOf } from '../table/attention';
import { LendButton, tableToLend } from '../table/lending';
import { sideAt } from '../visit/guests';
import { mainTable, roomLink } from '../visit/places';
import { useVisit, type Visit } from '../visit/visit';

/** Whether this guest has a game to go back to. */
export function isSeated(visit: Visit): boolean {
  const { room, you, me } = visit;
  const main = mainTable(visit);
  if (!main) return false;
  const isOwn = sideAt(main, you.guest) !== undefined && !(room.party.paced && main.ending);
  return isOwn || me?.now?.kind === 'vote';
}

/** The one thing to do now, if there is any. */
export function MainButton(): VNode | null {
  const visit = useVisit();
  const { room, you, me } = visit;
  const lent = tableToLend(visit);
  const mayRun = you.role !== null && !you.withheld.party;
  if (room.party.gathering && mayRun) return <BeginButton />;
  if (mayResume(visit)) return <ResumeButton />;
  if (isSeated(visit)) {
    return (
      <Button primary onClick={() => go(roomLink(room.code), { replace: true })}>
        {t(summonsOf(visit) ? 'lobby.backTurn' : 'lobby.back')}
      </Button>
    );
  }
  if (lent) return <LendButton table={lent} />;
  if (room.party.phase === 'over') {
    return mayRun ? (
      <Button primary onClick={() => openSheet('format')}>
        {party('host.another')}
      </Button>
    ) : null;
  }
  if (me?.away || me?.watching) return <ReturnButton />;
  if (you.role !== 'host') return null;
  if (isUnderWay(visit)) return <PauseButton />;
  return (
    <Button primary onClick={() => openSheet('invite')}>
      {t('series.invite')}
    </Button>
  );
}
