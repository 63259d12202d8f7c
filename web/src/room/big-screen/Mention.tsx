import type { VNode } from 'preact';
import type { Seat } from '../../base/generated/party';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import type { LiveTable, RoomState } from '../connection/state';
import { isWantedBack } from '../party/absence';
import { currentGuests, displayName, nameOf, namesAt } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestLine } from '../widgets/GuestName';
import { usePages } from './pages';
import type { Show } from './useShow';

interface News {
  seat: Seat;
  line: string;
  detail?: string;
}

/** One small piece of news: a win at another table, or else each thing that no board shows. */
export function Mention({ featured, elsewhere }: Show): VNode {
  const visit = useVisit();
  const [standing] = usePages(standingNews(visit, featured?.table), 1).shown;
  const outcome = elsewhere?.ending?.outcome;
  const seat = outcome?.result === 'win' && elsewhere?.seats[outcome.winner];
  const news: News | undefined = seat
    ? { seat, line: core('end.wins', { name: nameOf(visit.room, seat) }) }
    : standing;
  if (!news) return <div class="mention" />;
  return (
    <div class="mention">
      <GuestFace key={news.line} guest={news.seat} mood={seat ? 'joy' : 'smile'} plain />
      <div>
        <GuestLine text={news.line} />
        {news.detail && <small>{news.detail}</small>}
      </div>
    </div>
  );
}

/** Who plays on paper, who has missed a call, and who has a bye. */
function standingNews({ room, tables }: RoomState, shown: LiveTable | undefined): News[] {
  const onPaper = tables.flatMap((table) => {
    if (!table.paper || table.ending || table === shown) return [];
    const line = party('call.pair', namesAt(room, table));
    return { seat: table.seats.x, line, detail: party('paper.at', { board: table.paper }) };
  });
  const hasBracket = room.format.kind === 'tournament' && room.format.system === 'knockout';
  const idle = currentGuests(room).flatMap((guest) => {
    const [seat, name] = [guest.id, displayName(guest)];
    if (isWantedBack(room.format, guest)) return { seat, line: name, detail: t('banner.away') };
    return guest.now?.kind === 'bye' && !hasBracket ? { seat, line: t('next.bye', { name }) } : [];
  });
  return [...onPaper, ...idle];
}
