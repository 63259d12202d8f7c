import type { VNode } from 'preact';
import type { GuestId, GuestView, RoomView } from '../../base/generated/party';
import { openSheet } from '../../base/router';
import { classes } from '../../ui/classes';
import { listed } from '../../words/joining';
import { t as lobby } from '../../words/lobby';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { currentGuests, nameOf } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { hasSheet, sheetOf } from './GuestSheet';
import './guests.css';

/** Past this many, the faces are smaller. */
const ROOMY = 16;

/** Empty places are shown until this many have gathered. */
const PLACES = 4;

interface Group {
  title: string;
  guests: GuestView[];
}

/** Everybody together, or team by team. */
function groupsIn(room: RoomView): Group[] {
  const { format } = room;
  const guests = currentGuests(room);
  const count = guests.length;
  if (format.kind !== 'teams' || count === 0) {
    return [{ title: count > 0 ? t('lobby.guests', { count }) : t('lobby.nobody'), guests }];
  }
  const { team, rivals, champion } = format;
  const among = (ids: GuestId[]): GuestView[] => guests.filter(({ id }) => ids.includes(id));
  const groups = [
    { title: nameOf(room, 'team'), guests: among(team) },
    champion === null
      ? { title: nameOf(room, 'rivals'), guests: among(rivals) }
      : { title: party('format.who'), guests: among([champion]) },
  ];
  const others = guests.filter((guest) => !groups.some((it) => it.guests.includes(guest)));
  groups.push({ title: lobby('team.others'), guests: others });
  return groups.filter((group) => group.guests.length > 0);
}

function footnote({ room, you }: Visit): string | false {
  const guests = currentGuests(room);
  if (room.party.gathering && you.role === 'host') {
    if (guests.length === 0) return lobby('gather.nobody');
    return lobby(room.party.players_needed === 0 ? 'hand.invite' : 'gather.needsMore');
  }
  return guests.some(({ hand }) => hand) && lobby('hand.legend');
}

/** Who is here, as faces. A tap on one says what its badge means, or what a host can do. */
export function GuestList(): VNode | null {
  const visit = useVisit();
  const count = currentGuests(visit.room).length;
  const note = footnote(visit);
  const places = visit.room.party.gathering ? PLACES : 0;
  const free = Array.from({ length: Math.max(0, places - count) }, (_, at) => at);
  if (count === 0 && !visit.room.party.gathering) return null;
  return (
    <section class={classes('guests panel', count > ROOMY && 'crowded')}>
      {groupsIn(visit.room).map(({ title, guests }, at) => (
        <div key={at}>
          <h2 class="caption-line">{title}</h2>
          <ul class="guest-list">
            {guests.map((guest) => (
              <GuestTile key={guest.id} guest={guest} />
            ))}
            {free.map((at) => (
              <li key={`free ${at}`} class="free-seat" aria-hidden="true" />
            ))}
          </ul>
        </div>
      ))}
      {note && <p class="soft fine">{note}</p>}
    </section>
  );
}

function GuestTile({ guest }: { guest: GuestView }): VNode {
  const visit = useVisit();
  const { room, you } = visit;
  const isAway = !guest.present || guest.away;
  const tags = [
    guest.id === you.guest && t('guest.you'),
    guest.host && t('guest.host'),
    guest.id === room.acting_host && t('guest.standIn'),
    guest.kind !== 'phone' && t(`guest.${guest.kind}`),
    isAway ? t('guest.away') : guest.watching && t('guest.watching'),
  ].filter((tag) => tag !== false);
  const label = (
    <>
      <GuestFace guest={guest.id} />
      <GuestName guest={guest.id} /> {tags.length > 0 && <small>{listed(tags)}</small>}
    </>
  );
  return (
    <li class={classes(isAway && 'absent')}>
      {hasSheet(visit, guest) ? (
        <button type="button" class="guest" onClick={() => openSheet(sheetOf(guest))}>
          {label}
        </button>
      ) : (
        <span class="guest">{label}</span>
      )}
    </li>
  );
}
