import type { VNode } from 'preact';
import { RulePictures } from '../../game/rules/RulePictures';
import { Piece } from '../../ui/Piece';
import { t as words } from '../../words/room';
import { t } from '../../words/screen';
import { ConnectionHelp } from '../lobby/Invitation';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { JoinSign } from './JoinSign';

const PLACES = 4;

/** Before the first game: who has come, places for more, and the rules to read meanwhile. */
export function Welcome(): VNode {
  const { room } = useVisit();
  const guests = currentGuests(room);
  const newest = guests.slice(1 - PLACES);
  const free = Array.from({ length: PLACES - newest.length }, (_, at) => at);
  const isOneShort = room.party.players_needed === 1;
  return (
    <div class="signed">
      <JoinSign />
      <div class="welcome">
        <header>
          <h2>{t('welcome.title')}</h2>
          <p class="soft">{words(isOneShort ? 'lobby.needsOne' : 'lobby.needsTwo')}</p>
        </header>
        <ul class="arrivals" aria-live="polite">
          {newest.map((guest) => (
            <li key={guest.id} class="arrived">
              <Piece look={guest.id % 2 ? 'gold' : 'blue'} />
              <GuestName guest={guest.id} />
            </li>
          ))}
          {free.map((at) => (
            <li key={`free ${at}`} aria-hidden="true">
              {t('welcome.seat')}
            </li>
          ))}
        </ul>
        <RulePictures rules={room.settings.rules} />
        <ConnectionHelp />
      </div>
    </div>
  );
}
