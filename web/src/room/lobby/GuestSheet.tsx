import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { openSheet, usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { t } from '../../words/lobby';
import { currentGuests, displayName } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import { CharacterSheet, characterSheetOf } from '../widgets/CharacterSheet';
import { GuestFace } from '../widgets/GuestFace';
import { HandPicker } from '../widgets/HandPicker';
import { describeHand, nameHand } from '../widgets/hands';
import { RoomSheet } from '../widgets/RoomSheet';
import { mayManage, SeatControls } from './SeatControls';
import { TeamPicker } from './TeamPicker';
import './guests.css';

export const sheetOf = ({ id }: GuestView): string => `guest-${id}`;

/** Whether there is anything to learn or to do about a guest. */
export function hasSheet(visit: Visit, guest: GuestView): boolean {
  return mayManage(visit, guest) || guest.id === visit.you.guest || guest.hand !== undefined;
}

/** The sheets of whichever guest has been tapped. */
export function GuestSheets(): VNode | null {
  const visit = useVisit();
  const { sheet } = usePlace();
  const guest = currentGuests(visit.room).find(
    (it) => sheet === sheetOf(it) || sheet === characterSheetOf(it),
  );
  return guest ? <GuestSheet guest={guest} /> : null;
}

/** One guest: their character, their helping hand, and what a host can do about them. */
export function GuestSheet({ guest }: { guest: GuestView }): VNode {
  const visit = useVisit();
  const { you } = visit;
  const { id, kind, hand } = guest;
  const isOwn = id === you.guest;
  const isHost = you.role === 'host';
  const isManaged = mayManage(visit, guest);
  const mayDress = isOwn || (isManaged && kind !== 'phone');
  return (
    <>
      <RoomSheet name={sheetOf(guest)} title={displayName(guest)}>
        {(mayDress || !isHost) && (
          <div class="guest-portrait">
            <GuestFace guest={id} />
            <div class="stack">
              {hand && !isHost && (
                <p>
                  <strong>{nameHand(hand)}</strong> {describeHand(hand)}
                </p>
              )}
              {mayDress && (
                <Button onClick={() => openSheet(characterSheetOf(guest))}>
                  {t(isOwn ? 'character.own' : 'character.other')}
                </Button>
              )}
            </div>
          </div>
        )}
        <HandPicker guest={guest} />
        {isHost && <TeamPicker guest={guest} />}
        {isManaged && <SeatControls guest={guest} />}
      </RoomSheet>
      {mayDress && <CharacterSheet guest={guest} />}
    </>
  );
}
