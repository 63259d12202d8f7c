import type { VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import { t as core } from '../../words/core';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { currentGuests, nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestLine } from '../widgets/GuestName';
import { usePages } from './pages';

/** One small piece of news: a win at another table, or else whom the games are passing by. */
export function Mention({ ended }: { ended: LiveTable | undefined }): VNode {
  const { room } = useVisit();
  const [idle] = usePages(idlers(room), 1).shown;
  const outcome = ended?.ending?.outcome;
  const winner = outcome?.result === 'win' ? ended?.seats[outcome.winner] : undefined;
  const seat = winner ?? idle?.guest;
  if (seat === undefined) return <div class="mention" />;
  const name = nameOf(room, seat);
  const isAway = winner === undefined && idle?.why === 'away';
  return (
    <div class="mention">
      <GuestFace
        key={`${ended?.at.game} ${name}`}
        guest={seat}
        mood={winner ? 'joy' : 'smile'}
        plain
      />
      <div>
        <GuestLine
          text={winner ? core('end.wins', { name }) : isAway ? name : t('next.bye', { name })}
        />
        {isAway && <small>{t('banner.away')}</small>}
      </div>
    </div>
  );
}

function idlers(room: RoomView): { guest: number; why: 'away' | 'bye' }[] {
  const hasBracket = room.format.kind === 'tournament' && room.format.system === 'knockout';
  return currentGuests(room).flatMap(({ id, away, kind, present, now }) => {
    if (away && present && kind === 'phone') return { guest: id, why: 'away' };
    return now?.kind === 'bye' && !hasBracket ? { guest: id, why: 'bye' } : [];
  });
}
