import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { closeSheet, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import { NameForm } from '../arriving/NameForm';
import { ClaimSheet } from '../lobby/Claims';
import { CharacterSheet, characterSheetOf } from '../widgets/CharacterSheet';
import { RoomSheet } from '../widgets/RoomSheet';
import { LeaveButton } from './leaving';

/** The menu's buttons for what lasts from one game to the next. */
export function PairMenu({ me, rival }: { me: GuestView; rival: GuestView }): VNode {
  return (
    <>
      {!rival.departure && <Button onClick={() => openSheet('terms')}>{t('terms.title')}</Button>}
      <Button onClick={() => openSheet('link')}>{t('link.title')}</Button>
      <Button onClick={() => openSheet('name')}>{words('me.rename')}</Button>
      <Button onClick={() => openSheet(characterSheetOf(me))}>{lobby('character.own')}</Button>
      <LeaveButton rival={rival} />
    </>
  );
}

export function OwnSheets({ me }: { me: GuestView }): VNode {
  return (
    <>
      <RoomSheet name="name" title={words('me.rename')}>
        <NameForm onDone={closeSheet} />
      </RoomSheet>
      <CharacterSheet guest={me} />
      <ClaimSheet />
    </>
  );
}
