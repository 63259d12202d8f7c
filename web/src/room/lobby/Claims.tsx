import type { VNode } from 'preact';
import { closeSheet, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t } from '../../words/room';
import { nameOf, shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';

/** Tells a host, even one in a game, that somebody wants their seat back. */
export function ClaimNotice(): VNode | null {
  const { room, you } = useVisit();
  const [claim] = room.claims;
  if (!you.role || !claim) return null;
  return (
    <p class="notice">
      {t('claim.notice', { name: shortNameOf(room, claim.seat) })}
      <Button onClick={() => openSheet('claims')}>{t('claim.answer')}</Button>
    </p>
  );
}

export function ClaimSheet(): VNode {
  const { room, act } = useVisit();

  async function answer(claim: number, grant: boolean): Promise<void> {
    const isLast = room.claims.length === 1;
    if ((await act({ type: 'answer_claim', claim, grant })) && isLast) closeSheet();
  }

  return (
    <RoomSheet name="claims" title={t('claim.title')}>
      {room.claims.length === 0 && <p>{t('claim.none')}</p>}
      {room.claims.map(({ id, seat }) => (
        <div key={id} class="stack">
          <p>{t('claim.question', { number: id, name: nameOf(room, seat) })}</p>
          <div class="row">
            <Button onClick={() => answer(id, false)}>{t('claim.deny')}</Button>
            <Button primary onClick={() => answer(id, true)}>
              {t('claim.grant')}
            </Button>
          </div>
        </div>
      ))}
    </RoomSheet>
  );
}
