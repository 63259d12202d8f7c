import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { go, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t } from '../../words/room';
import { beforeLeaving } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { SitOutSwitch } from './SitOutSwitch';

/** What a guest decides for themselves. */
export function OwnControls({ me }: { me: GuestView }): VNode {
  const visit = useVisit();

  async function leave(): Promise<void> {
    const hasLeft = await visit.act({ type: 'leave' });
    if (hasLeft && visit.you.role !== 'host') go('#/', { replace: true });
  }

  return (
    <div class="menu">
      <SitOutSwitch guest={me} label={t('me.watch')} />
      <Button onClick={() => openSheet('name')}>{t('me.rename')}</Button>
      <Button onClick={() => askFirst(beforeLeaving(visit, me), leave)}>{t('me.leave')}</Button>
    </div>
  );
}
