import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { closeSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t } from '../../words/party';
import { Chip } from '../names/Chip';
import { NamesField } from '../names/NamesField';
import { useNewGuests } from '../names/useNewGuests';
import { BoardsPicker } from '../paper/BoardsPicker';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { RoomSheet } from '../widgets/RoomSheet';

/** The sheet `add`: a room's guests with no phone, and the boards that they play each other on. */
export function PhonelessSheet(): VNode {
  return (
    <RoomSheet name="add" title={t('host.addGuest')}>
      <Phoneless />
    </RoomSheet>
  );
}

function Phoneless(): VNode {
  const { room, act } = useVisit();
  const entry = useNewGuests();
  const guests = currentGuests(room).filter(({ kind }) => kind === 'no_phone');
  useLayoutEffect(() => {
    // The dialog opens after its content, and takes the focus as it does.
    queueMicrotask(() => entry.field.current?.focus());
  }, []);
  return (
    <>
      <p class="soft">{t('host.addGuestHelp')}</p>
      {guests.length > 0 && (
        <ul class="chips">
          {guests.map(({ id }) => (
            <Chip key={id} face={<GuestFace guest={id} />}>
              <GuestName guest={id} />
            </Chip>
          ))}
        </ul>
      )}
      <NamesField entry={entry} label={t(guests.length > 0 ? 'names.next' : 'names.first')} />
      {guests.length > 1 && (
        <BoardsPicker
          boards={room.settings.boards}
          device={t('paper.hostDevice')}
          onChange={(boards) => act({ type: 'set_boards', boards })}
        />
      )}
      <Button primary onClick={async () => (await entry.enter()) && closeSheet()}>
        {t('names.done')}
      </Button>
    </>
  );
}
