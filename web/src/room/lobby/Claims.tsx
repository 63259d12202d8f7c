import type { VNode } from 'preact';
import type { Claim } from '../../base/generated/party';
import { closeSheet, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t } from '../../words/room';
import { guestIn, nameOf, shortNameOf } from '../visit/guests';
import { beforeMovingSeat } from '../visit/questions';
import { useVisit, type Visit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { RoomSheet } from '../widgets/RoomSheet';
import '../party/standings.css';

/** The requests that this device may answer. */
function claimsFor({ room, you, me }: Visit): Claim[] {
  if (room.pair) return me ? room.claims : [];
  return you.role ? room.claims.filter(({ id }) => !you.withheld.claims.includes(id)) : [];
}

/** Tells a host or one of a pair, even one in a game, that somebody wants their seat back. */
export function ClaimNotice(): VNode | null {
  const visit = useVisit();
  const [claim] = claimsFor(visit);
  if (!claim) return null;
  return (
    <p class="notice">
      {t('claim.notice', { name: shortNameOf(visit.room, claim.seat) })}
      <Button onClick={() => openSheet('claims')}>{t('claim.answer')}</Button>
    </p>
  );
}

export function ClaimSheet(): VNode {
  const visit = useVisit();
  const { room, act } = visit;
  const claims = claimsFor(visit);

  async function answer(claim: number, grant: boolean): Promise<void> {
    const isLast = claims.length === 1;
    if ((await act({ type: 'answer_claim', claim, grant })) && isLast) closeSheet();
  }

  function grant({ id, seat }: Claim): unknown {
    const owner = guestIn(room, seat);
    const isInUse = owner?.present && owner.kind === 'phone';
    return askFirst(isInUse ? beforeMovingSeat(owner, t('claim.grant')) : null, () =>
      answer(id, true),
    );
  }

  return (
    <RoomSheet name="claims" title={t('claim.title')}>
      {claims.length === 0 && <p>{t('claim.none')}</p>}
      {claims.map(({ id, seat }) => (
        <div key={id} class="stack">
          <p class="pictured">
            <GuestFace guest={seat} plain />
            {t('claim.question', { number: id, name: nameOf(room, seat) })}
          </p>
          <div class="row">
            <Button onClick={() => answer(id, false)}>{t('claim.deny')}</Button>
            <Button primary onClick={() => grant({ id, seat })}>
              {t('claim.grant')}
            </Button>
          </div>
        </div>
      ))}
    </RoomSheet>
  );
}
