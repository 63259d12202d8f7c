import type { VNode } from 'preact';
import type { Command, GuestView } from '../../base/generated/party';
import { closeSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t as lobby } from '../../words/lobby';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { OneFieldForm } from '../arriving/OneFieldForm';
import type { Failure } from '../connection/connection';
import { describeFailure, describeNameFault } from '../visit/failures';
import { currentGuests, displayName } from '../visit/guests';
import { beforeGivingSeat, beforeRemoving } from '../visit/questions';
import { useVisit, type Visit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { MenuGroup } from './MenuGroup';
import { SitOutSwitch } from './SitOutSwitch';

export function mayManage({ you }: Visit, { id }: GuestView): boolean {
  return you.role !== null && id !== you.guest && !you.withheld.guests.includes(id);
}

/** What a host can do about one guest. */
export function SeatControls({ guest }: { guest: GuestView }): VNode {
  const visit = useVisit();
  const { room, limits, connection, act } = visit;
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

  const sendName = (name: string): Promise<Failure | null> =>
    connection.send({ type: 'rename_guest', guest: guest.id, name });

  async function rename(name: string): Promise<string | null> {
    const failure = await sendName(name);
    if (failure?.code === 'bad_name') return describeNameFault(failure.fault, name, limits);
    if (failure && failure.code !== 'unchanged') return describeFailure(failure);
    closeSheet();
    return null;
  }

  const give = (to: GuestView): unknown =>
    askFirst(beforeGivingSeat(guest, to), () =>
      send({ type: 'give_seat', seat: guest.id, to: to.id }),
    );
  const remove = (): unknown =>
    askFirst(beforeRemoving(visit, guest), () => send({ type: 'remove', guest: guest.id }));

  return (
    <>
      {guest.away && room.party.phase !== 'over' && (
        <Button primary onClick={() => send({ type: 'back', guest: guest.id })}>
          {party('away.backFor', { name })}
        </Button>
      )}
      {guest.kind === 'no_phone' && (
        <OneFieldForm
          label={t('guest.name')}
          action={t('me.save')}
          kind="name"
          initial={guest.name}
          onSubmit={rename}
          onLeave={sendName}
        />
      )}
      {isVacant && newcomers.length > 0 && (
        <>
          <p>{t('guest.give', { name })}</p>
          <div class="menu">
            {newcomers.map((to) => (
              <Button key={to.id} onClick={() => give(to)}>
                <GuestFace guest={to.id} plain />
                <bdi translate={false}>{displayName(to)}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
      <MenuGroup title={lobby('menu.party')}>
        <SitOutSwitch guest={guest} label={t('guest.onlyWatches')} />
        <Button onClick={remove}>{t('guest.remove')}</Button>
      </MenuGroup>
    </>
  );
}
