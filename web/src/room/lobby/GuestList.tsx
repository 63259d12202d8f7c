import type { VNode } from 'preact';
import type { Command, GuestView } from '../../base/generated/party';
import { closeSheet, openSheet, usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { askFirst } from '../../ui/question';
import { listed } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { currentGuests, displayName } from '../visit/guests';
import { beforeGivingSeat, beforeRemoving } from '../visit/questions';
import { useVisit, type Visit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { RoomSheet } from '../widgets/RoomSheet';
import { SitOutSwitch } from './SitOutSwitch';

const sheetOf = ({ id }: GuestView): string => `guest-${id}`;

function mayManage({ you }: Visit, { id }: GuestView): boolean {
  return you.role !== null && id !== you.guest && !you.withheld.guests.includes(id);
}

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

function GuestSheet({ guest }: { guest: GuestView }): VNode {
  const visit = useVisit();
  const { room, act } = visit;
  const name = displayName(guest);
  const isVacant = !guest.present || guest.kind === 'no_phone';
  const newcomers = currentGuests(room).filter(
    (it) =>
      it.id > guest.id &&
      it.present &&
      it.kind === 'phone' &&
      !it.has_results &&
      mayManage(visit, it),
  );

  async function send(command: Command): Promise<void> {
    if (await act(command)) closeSheet();
  }

  const give = (to: GuestView): unknown =>
    askFirst(beforeGivingSeat(guest, to), () =>
      send({ type: 'give_seat', seat: guest.id, to: to.id }),
    );
  const remove = (): unknown =>
    askFirst(beforeRemoving(visit, guest), () => send({ type: 'remove', guest: guest.id }));

  return (
    <RoomSheet name={sheetOf(guest)} title={name}>
      {guest.away && room.party.phase !== 'over' && (
        <Button primary onClick={() => send({ type: 'back', guest: guest.id })}>
          {party('away.backFor', { name })}
        </Button>
      )}
      <SitOutSwitch guest={guest} label={t('guest.onlyWatches')} />
      {isVacant && newcomers.length > 0 && (
        <>
          <p>{t('guest.give', { name })}</p>
          <div class="menu">
            {newcomers.map((to) => (
              <Button key={to.id} onClick={() => give(to)}>
                <bdi translate={false}>{displayName(to)}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
      <Button onClick={remove}>{t('guest.remove')}</Button>
    </RoomSheet>
  );
}
