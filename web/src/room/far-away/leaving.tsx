import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { closeSheetThen, currentPlace, go } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst, type Question } from '../../ui/question';
import { sentences } from '../../words/joining';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { ClaimSheet } from '../lobby/Claims';
import { shortNameOf } from '../visit/guests';
import { forgetPair } from '../visit/pairs';
import { useVisit, type Visit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { Meeting } from './Meeting';

function gameAtStake({ room, tables }: Visit): LiveTable | undefined {
  return tables.find(({ ending, at }) => !ending && at.ply > 0 && !room.pair?.vacant);
}

function beforeLeaving(visit: Visit, rival: GuestView): Question {
  const { room } = visit;
  const refusal = words('me.stay');
  if (room.pair?.vacant) {
    const action = t('proposal.withdraw');
    return { title: t('leave.withdrawTitle'), text: t('leave.withdrawHelp'), action, refusal };
  }
  return {
    title: t('leave.title', { name: shortNameOf(room, rival.id) }),
    text: sentences(Boolean(gameAtStake(visit)) && words('me.leaveForfeit'), t('leave.help')),
    action: t('leave.action'),
    refusal,
  };
}

export function LeaveButton({ rival }: { rival: GuestView }): VNode {
  const visit = useVisit();
  const { room, connection, act } = visit;

  async function leave(): Promise<void> {
    const screen = location.hash;
    // Whoever has left is told no more, and would not get the game for their history.
    const at = gameAtStake(visit)?.at;
    if (at) await connection.send({ type: 'resign', at });
    if (!(await act({ type: 'leave' }))) return;
    forgetPair(room.code);
    if (location.hash === screen) go('#/far', { replace: true });
  }

  const closeAndLeave = (): unknown => (currentPlace().sheet ? closeSheetThen(leave) : leave());
  return (
    <Button onClick={() => askFirst(beforeLeaving(visit, rival), closeAndLeave)}>
      {t(room.pair?.vacant ? 'leave.withdraw' : 'leave.action')}
    </Button>
  );
}

export function InviteLink(): VNode {
  return (
    <a class="button primary" href="#/invite">
      {t('invite.title')}
    </a>
  );
}

/** For the one who stays, when the other has left before a game's first move. */
export function Deserted({ rival }: { rival: GuestView }): VNode {
  const { room, you } = useVisit();
  const name = shortNameOf(room, rival.id);
  return (
    <Meeting
      title={t('table.title', { name })}
      faces={[<GuestFace key="own" guest={you.guest} />]}
      headline={t('table.left', { name })}
    >
      <p>{t('table.leftHelp')}</p>
      <InviteLink />
      <LeaveButton rival={rival} />
      <ClaimSheet />
    </Meeting>
  );
}
