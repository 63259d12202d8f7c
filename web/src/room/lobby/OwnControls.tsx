import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { closeSheet, go, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { t } from '../../words/room';
import { ownTable } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';

/** What a guest decides for themselves. */
export function OwnControls({ me }: { me: GuestView }): VNode {
  const { tables, you, act } = useVisit();

  async function leave(): Promise<void> {
    if (!(await act({ type: 'leave' }))) return;
    if (you.role === 'host') closeSheet();
    else go('#/', { replace: true });
  }

  return (
    <div class="menu">
      <Choice
        label={t('me.watch')}
        checked={me.watching}
        onChange={(watching) => act({ type: 'set_watching', guest: me.id, watching })}
      />
      <Button onClick={() => openSheet('name')}>{t('me.rename')}</Button>
      <Button onClick={() => openSheet('leave')}>{t('me.leave')}</Button>
      <RoomSheet name="leave" title={t('me.leave')}>
        <p>{t(ownTable(tables, me.id) ? 'me.leaveForfeit' : 'me.leaveHelp')}</p>
        <div class="row">
          <Button onClick={closeSheet}>{t('me.stay')}</Button>
          <Button primary onClick={leave}>
            {t('me.leave')}
          </Button>
        </div>
      </RoomSheet>
    </div>
  );
}
