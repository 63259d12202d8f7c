import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { openSheet, usePlace } from '../../base/router';
import { classes } from '../../ui/classes';
import { listed } from '../../words/joining';
import { t } from '../../words/room';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { GuestSheet, mayManage, sheetOf } from './GuestSheet';

/** Who is here. A host taps a name to see what can be done about them. */
export function GuestList(): VNode | null {
  const visit = useVisit();
  const { sheet } = usePlace();
  const guests = currentGuests(visit.room);
  const chosen = guests.find((guest) => sheetOf(guest) === sheet && mayManage(visit, guest));
  if (guests.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('lobby.guests', { count: guests.length })}</h2>
      <ul class="guest-list">
        {guests.map((guest) => (
          <li key={guest.id} class={classes((!guest.present || guest.away) && 'absent')}>
            {mayManage(visit, guest) ? (
              <button type="button" class="guest" onClick={() => openSheet(sheetOf(guest))}>
                <GuestLabel guest={guest} />
              </button>
            ) : (
              <span class="guest">
                <GuestLabel guest={guest} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {chosen && <GuestSheet guest={chosen} />}
    </section>
  );
}

function GuestLabel({ guest }: { guest: GuestView }): VNode {
  const { room, you } = useVisit();
  const tags = [
    guest.id === you.guest && t('guest.you'),
    guest.host && t('guest.host'),
    guest.id === room.acting_host && t('guest.standIn'),
    guest.kind !== 'phone' && t(`guest.${guest.kind}`),
    !guest.present || guest.away ? t('guest.away') : guest.watching && t('guest.watching'),
  ].filter((tag) => tag !== false);
  return (
    <>
      <GuestName guest={guest.id} /> {tags.length > 0 && <small>{listed(tags)}</small>}
    </>
  );
}
