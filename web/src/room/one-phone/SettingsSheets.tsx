import type { VNode } from 'preact';
import type { Boards } from '../../base/generated/party';
import { openSheet } from '../../base/router';
import { FaceToFaceSwitch } from '../../game/menu/at-one-device';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/phone';
import { t as words } from '../../words/room';
import { ClockSheet } from '../lobby/ClockSheet';
import { BoardsPicker } from '../paper/BoardsPicker';
import { useVisit } from '../visit/visit';
import { EvenOutSwitch } from '../widgets/HandPicker';
import { RoomSheet } from '../widgets/RoomSheet';
import { draft } from './keeper/kept';
import { PartyDownloads } from './PartyDownloads';

/** The sheet `settings`, and those that it opens. */
export function SettingsSheets(): VNode {
  const { room, act } = useVisit();
  const { rules, boards, help } = room.settings;

  function setBoards(boards: Boards): void {
    draft.update({ boards });
    act({ type: 'set_boards', boards });
  }

  return (
    <>
      <RoomSheet name="settings" title={t('settings.title')}>
        <BoardsPicker boards={boards} device={t('boards.phone')} onChange={setBoards} />
        <div class="menu">
          <Button onClick={() => openSheet('clocks')}>{words('clocks.title')}</Button>
          <Button onClick={() => openSheet('house')}>{core('house.title')}</Button>
          <Button onClick={() => openSheet('rules')}>{core('rules.title')}</Button>
          <Button onClick={() => openSheet('download')}>{party('download.title')}</Button>
          <EvenOutSwitch onChange={(evenOut) => draft.update({ evenOut })} />
          <FaceToFaceSwitch />
          <Choice
            label={core('help.switch')}
            checked={help}
            onChange={(help) => act({ type: 'set_help', help })}
          />
        </div>
      </RoomSheet>
      <ClockSheet hasLimit={false} />
      <HouseRulesSheet rules={rules} onChange={(rules) => act({ type: 'set_rules', rules })} />
      <RulesSheet rules={rules} />
      <PartyDownloads />
    </>
  );
}
