import type { VNode } from 'preact';
import type { Command, GuestView } from '../../base/generated/party';
import { closeSheet, openSheet, usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { classes } from '../../ui/classes';
import { listed } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { currentGuests, displayName } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { RoomSheet } from '../widgets/RoomSheet';

const sheetOf = ({ id }: GuestView): string => `guest-${id}`;

/** Who is here. A host taps a name to see what can be done about them. */
export function GuestList(): VNode | null {
  const { room, you } = useVisit();
  const { sheet } = usePlace();
  const guests = currentGuests(room);
  const chosen = you.role && guests.find((guest) => sheetOf(guest) === sheet);
  if (guests.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('lobby.guests', { count: guests.length })}</h2>
      <ul class="guest-list">
        {guests.map((guest) => (
          <li key={guest.id} class={classes((!guest.present || guest.away) && 'absent')}>
            {you.role && guest.id !== you.guest ? (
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
  const { room, act } = useVisit();
  const name = displayName(guest);
  const isVacant = !guest.present || guest.kind === 'no_phone';
  const newcomers = currentGuests(room).filter(
    ({ id, present, kind }) => present && kind === 'phone' && id > guest.id,
  );

  async function send(command: Command): Promise<void> {
    if (await act(command)) closeSheet();
  }

  return (
    <RoomSheet name={sheetOf(guest)} title={name}>
      {guest.away && room.party.phase !== 'over' && (
        <Button primary onClick={() => send({ type: 'back', guest: guest.id })}>
          {party('away.backFor', { name })}
        </Button>
      )}
      <Choice
        label={t('guest.onlyWatches')}
        checked={guest.watching}
        onChange={(watching) => act({ type: 'set_watching', guest: guest.id, watching })}
      />
      {isVacant && newcomers.length > 0 && (
        <>
          <p>{t('guest.give', { name })}</p>
          <div class="menu">
            {newcomers.map((to) => (
              <Button
                key={to.id}
                onClick={() => send({ type: 'give_seat', seat: guest.id, to: to.id })}
              >
                <bdi translate={false}>{displayName(to)}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
      <Button onClick={() => send({ type: 'remove', guest: guest.id })}>{t('guest.remove')}</Button>
      <p class="soft">{t('guest.removeHelp')}</p>
    </RoomSheet>
  );
}
