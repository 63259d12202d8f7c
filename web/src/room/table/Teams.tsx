import type { VNode } from 'preact';
import type { GuestId, Seat } from '../../base/generated/party';
import { openSheet } from '../../base/router';
import { Icon } from '../../ui/Icon';
import { Sheet } from '../../ui/Sheet';
import { listed } from '../../words/joining';
import { t } from '../../words/teams';
import type { LiveTable } from '../connection/state';
import { Chip } from '../names/Chip';
import { guestIn, isTeam, membersOf, nameOf, shortNameOf, teamOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import './teams.css';

const MOST_FACES = 5;

/** One line on a guest's teammates, whose faces light up as they vote. It opens `TeamsSheet`. */
export function Teammates({ table }: { table: LiveTable }): VNode {
  const { room, you } = useVisit();
  const team = teamOf(room, you.guest);
  const mates = team ? membersOf(room, team).filter((id) => id !== you.guest) : [];
  const isOurPoll = table.poll !== null && table.seats[table.view.chooser] === team;
  const voted = (you.votes ?? []).flatMap(({ guests }) => guests);
  const isAwaited = (id: GuestId): boolean =>
    isOurPoll && !voted.includes(id) && guestIn(room, id)?.kind === 'phone';
  const names = listed(mates.map((id) => shortNameOf(room, id)));
  return (
    <button
      type="button"
      class="teammates"
      aria-haspopup="dialog"
      onClick={() => openSheet('teams')}
    >
      {mates.slice(0, MOST_FACES).map((id) => (
        <span key={id} class={isAwaited(id) ? 'awaited' : undefined}>
          <GuestFace guest={id} mood={voted.includes(id) ? 'sly' : 'smile'} plain />
        </span>
      ))}
      <small>{team ? (names ? t('with', { names }) : t('alone')) : t('title')}</small>
      <Icon name="next" />
    </button>
  );
}

/** The sheet `teams`: everybody on both sides. */
export function TeamsSheet({ table }: { table: LiveTable }): VNode {
  const { room } = useVisit();
  const other = table.seats.x === 'team' ? table.seats.o : table.seats.x;
  const hasPhoneless = room.guests.some(({ id, kind }) => kind === 'no_phone' && teamOf(room, id));
  return (
    <Sheet name="teams" title={t('title')}>
      <TeamList seat="team" />
      <TeamList seat={other} />
      {hasPhoneless && <p class="soft fine">{t('noPhoneHelp')}</p>}
    </Sheet>
  );
}

function TeamList({ seat }: { seat: Seat }): VNode {
  const { room, you } = useVisit();
  const title = isTeam(seat) ? nameOf(room, seat) : t('champion');
  const members: Seat[] = isTeam(seat) ? membersOf(room, seat) : [seat];
  return (
    <section class="team-list stack">
      <h3>
        {isTeam(seat) && <GuestFace guest={seat} />}
        {title} {seat === teamOf(room, you.guest) && <span class="tag">{t('yours')}</span>}
      </h3>
      <ul class="chips" aria-label={title}>
        {members.map((guest) => (
          <Chip key={`${guest}`} face={<GuestFace guest={guest} plain />}>
            <GuestName guest={guest} />{' '}
            {guestIn(room, guest)?.kind === 'no_phone' && <small>{t('noPhone')}</small>}
          </Chip>
        ))}
      </ul>
    </section>
  );
}
