import type { VNode } from 'preact';
import type { GuestId, RoomView } from '../../base/generated/party';
import { Button } from '../../ui/Button';
import { listed } from '../../words/joining';
import { t } from '../../words/party';
import { currentGuests, shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { Reactions } from './Reactions';
import { ReturnButton } from './ReturnButton';
import { situationOf } from './situation';
import './party.css';

const NAMED_IN_LINE = 3;

/** Those who wait in line for a table, the next first. */
function lineOf({ guests }: RoomView): GuestId[] {
  return guests
    .flatMap(({ id, now }) => (now?.kind === 'in_line' ? [{ id, place: now.place }] : []))
    .sort((a, b) => a.place - b.place)
    .map(({ id }) => id);
}

/** The top of the lobby: where this guest stands, and what they can do about it. */
export function Sidelines(): VNode {
  const visit = useVisit();
  const { room, me, act } = visit;
  const { party, settings } = room;
  const { headline, hint } = situationOf(visit);
  const isOn = party.phase !== 'over';
  const line = lineOf(room).slice(0, NAMED_IN_LINE);
  const names = listed(line.map((guest) => shortNameOf(room, guest)));
  // They have no button of their own, so anybody may press one for them.
  const missed = currentGuests(room).filter(
    ({ kind, away }) => isOn && kind === 'no_phone' && away,
  );
  return (
    <>
      <div class="situation" role="status">
        <h2>{headline}</h2>
        {hint && <p class="soft">{hint}</p>}
        {isOn && settings.no_center_added && <p class="soft">{t('round.noCenter')}</p>}
      </div>
      {line.some((guest) => guest !== me?.id) && (
        <p class="up-next">{t('line.upNext', { names })}</p>
      )}
      <ReturnButton />
      {missed.map((guest) => (
        <Button key={guest.id} onClick={() => act({ type: 'back', guest: guest.id })}>
          {t('away.backFor', { name: shortNameOf(room, guest.id) })}
        </Button>
      ))}
      {me && party.paced && <Reactions />}
    </>
  );
}
