// Getting one's seat back in a browser that does not have its token.

import type { VNode } from 'preact';
import type { Claim, GuestView } from '../../base/generated/party';
import { Button } from '../../ui/Button';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import { describeFailure } from '../visit/failures';
import { currentGuests, shortNameOf } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { LinkSheet, SendButton } from './link';
import { Meeting } from './Meeting';

export async function claimSeat(visit: Visit, { id, name, departure }: GuestView): Promise<void> {
  const { connection, act, complain } = visit;
  if (departure) {
    const failure = await connection.send({ type: 'join', name });
    if (failure?.code === 'room_full') complain(t('door.notYours'));
    else complain(failure && describeFailure(failure));
  } else await act({ type: 'claim', seat: id });
}

export function ClaimButton({ seat }: { seat: GuestView }): VNode {
  const visit = useVisit();
  return (
    <Button onClick={() => claimSeat(visit, seat)}>
      <span class="one-line">{t('door.me', { name: shortNameOf(visit.room, seat.id) })}</span>
    </Button>
  );
}

/** Why this browser is at the door, if it has had or asked for a seat. */
export function ClaimNews(): VNode {
  const { you, seatMoved } = useVisit();
  return (
    <p class="claimed" role="status">
      {you.denied ? words('arrival.denied') : seatMoved && words('arrival.moved')}
    </p>
  );
}

/** The wait for either player's answer, which goes on while this page is closed. */
export function Claiming({ claim }: { claim: Claim }): VNode {
  const { room, act } = useVisit();
  const other = currentGuests(room).find(({ id }) => id !== claim.seat && id !== room.pair?.vacant);
  const name = other && shortNameOf(room, other.id);
  const message = t('claim.message', { number: claim.id });
  const faces = [claim.seat, other?.id].map((id) =>
    id ? <GuestFace key={id} guest={id} /> : undefined,
  );
  return (
    <Meeting title={core('app.name')} faces={faces} headline={t('claim.title')}>
      <p class="claim-number" role="status">
        <span class="caption-line">{t('claim.number')}</span> {claim.id}
      </p>
      <p>{sentences(t('claim.own'), name && t('claim.other', { name }))}</p>
      <div class="stack">
        {name && <SendButton label={t('claim.tell', { name })} message={message} />}
        <Button onClick={() => act({ type: 'withdraw_claim' })}>{core('app.cancel')}</Button>
      </div>
      <LinkSheet message={message} />
    </Meeting>
  );
}
