import type { VNode } from 'preact';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { t as core } from '../../words/core';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/room';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';
import { HostControls } from './HostControls';
import { MenuGroup, SheetRow } from './MenuGroup';
import { OwnControls } from './OwnControls';

/** The sheet `lobby-menu`: all that is seldom needed. */
export function MoreSheet(): VNode {
  const { you, me } = useVisit();
  return (
    <RoomSheet name="lobby-menu" title={lobby('menu.title')}>
      {you.role && <HostControls />}
      <MenuGroup title={lobby('menu.you')}>
        {me ? <OwnControls me={me} /> : <SheetRow sheet="name" label={t('lobby.play')} />}
      </MenuGroup>
      <MenuGroup title={lobby('menu.help')}>
        <SheetRow sheet="rules" label={core('rules.title')} />
        <SheetRow sheet="invite" label={t('series.invite')} />
        <SheetRow sheet="trouble" label={t('invite.trouble')} />
      </MenuGroup>
      <LanguagePicker />
    </RoomSheet>
  );
}
