import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { closeSheetThen, go } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t as core } from '../../words/core';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/room';
import { CardLink } from '../finale/Results';
import { beforeLeaving } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { characterSheetOf } from '../widgets/CharacterSheet';
import { SheetRow } from './MenuGroup';
import { SitOutSwitch } from './SitOutSwitch';

/** What a guest decides for themselves. */
export function OwnControls({ me }: { me: GuestView }): VNode {
  const visit = useVisit();

  async function leave(): Promise<void> {
    const hasLeft = await visit.act({ type: 'leave' });
    if (hasLeft) closeSheetThen(() => visit.you.role === 'host' || go('#/', { replace: true }));
  }

  return (
    <>
      <SheetRow sheet={characterSheetOf(me)} label={lobby('character.own')} />
      <SheetRow sheet="name" label={t('me.rename')} />
      <SheetRow sheet="earlier" label={core('earlier.title')} />
      <CardLink />
      <SitOutSwitch guest={me} label={t('me.watch')} />
      <Button onClick={() => askFirst(beforeLeaving(visit, me), leave)}>{t('me.leave')}</Button>
    </>
  );
}
