import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView, You } from '../../base/generated/party';
import { openSheet } from '../../base/router';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { describeFailure } from '../visit/failures';
import { currentGuests, displayName, nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { ArrivalFrame } from './ArrivalFrame';
import { NameForm } from './NameForm';
import { SeatRequestButton, SeatRequestSheet } from './SeatRequest';

const FACES = 3;

/** What the QR code opens: a name and one tap, or a request for a seat that was lost. */
export function NameScreen(): VNode {
  const { room, you, limits, seatMoved } = useVisit();
  const [watching, setWatching] = useState(false);

  const guests = currentGuests(room);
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

  return (
    <ArrivalFrame title={t('room.title', { code: room.code })}>
      <p class={barred ? 'complaint' : 'company soft'}>
        {!barred && guests.slice(0, FACES).map(({ id }) => <GuestFace key={id} guest={id} plain />)}
        <span>{barred || company}</span>
      </p>
      {!barred && <NameForm watching={watching} />}
      {!barred && <Choice label={t('arrival.watch')} checked={watching} onChange={setWatching} />}
      <p class="claimed" role="status">
        {describeClaim(room, you) ?? (seatMoved && t('arrival.moved'))}
      </p>
      <div class="row">
        <Button onClick={() => openSheet('rules')}>{core('rules.title')}</Button>
        <SeatRequestButton />
      </div>
      <SeatRequestSheet />
      <RulesSheet rules={room.settings.rules} />
    </ArrivalFrame>
  );
}

function describeClaim(room: RoomView, { claim, claim_needs_host, denied }: You): string | null {
  if (!claim) return denied ? t('arrival.denied') : null;
  const request = { name: nameOf(room, claim.seat), number: claim.id };
  return t(claim_needs_host ? 'arrival.needsHost' : 'arrival.claimed', request);
}
