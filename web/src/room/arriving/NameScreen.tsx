import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GuestId } from '../../base/generated/party';
import { closeSheet, openSheet } from '../../base/router';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { describeFailure } from '../visit/failures';
import { currentGuests, displayName, nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';
import { ArrivalFrame } from './ArrivalFrame';
import { NameForm } from './NameForm';

/** What the QR code opens: a name and one tap, or a request for a seat that was lost. */
export function NameScreen(): VNode {
  const { room, you, limits, act } = useVisit();
  const [hasClaimed, setClaimed] = useState(false);
  const [watching, setWatching] = useState(false);
  useLayoutEffect(() => {
    if (you.claim) setClaimed(true);
  }, [you.claim]);

  const guests = currentGuests(room);
  const away = guests.filter(({ present, kind }) => !present || kind === 'no_phone');
  const [first] = guests;
  const isFull = guests.length >= limits.guests;
  const barred =
    (room.locked && describeFailure({ code: 'locked' })) ||
    (isFull && describeFailure({ code: 'room_full', limit: limits.guests }));
  const company = first
    ? t(guests.length > 1 ? 'arrival.here' : 'arrival.alone', {
        name: displayName(first),
        count: guests.length - 1,
      })
    : t('arrival.first');

  async function claim(seat: GuestId): Promise<void> {
    if (await act({ type: 'claim', seat })) closeSheet();
  }

  return (
    <ArrivalFrame title={t('room.title', { code: room.code })}>
      <p class={barred ? 'complaint' : 'soft'}>{barred || company}</p>
      {!barred && <NameForm watching={watching} />}
      {!barred && <Choice label={t('arrival.watch')} checked={watching} onChange={setWatching} />}
      <p class="claimed" role="status">
        {you.claim
          ? t('arrival.claimed', { name: nameOf(room, you.claim.seat), number: you.claim.id })
          : hasClaimed && t('arrival.denied')}
      </p>
      <div class="row">
        <Button onClick={() => openSheet('rules')}>{core('rules.title')}</Button>
        {away.length > 0 && (
          <Button onClick={() => openSheet('claim')}>{t('arrival.claim')}</Button>
        )}
      </div>
      <RulesSheet rules={room.settings.rules} />
      <RoomSheet name="claim" title={t('arrival.claim')}>
        <p>{t('arrival.claimHelp')}</p>
        <div class="menu">
          {away.map((guest) => (
            <Button key={guest.id} onClick={() => claim(guest.id)}>
              <bdi translate={false}>{displayName(guest)}</bdi>
            </Button>
          ))}
        </div>
      </RoomSheet>
    </ArrivalFrame>
  );
}
