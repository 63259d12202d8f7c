import type { VNode } from 'preact';
import { Diagram } from '../../game/board/Diagram';
import { opponent } from '../../game/board/geometry';
import { describeOutcome } from '../../game/table/describe';
import { sentences } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { PaperResult, UsePaperButton } from '../paper/in-a-room';
import { mayPick, Picks } from '../party/Picks';
import { spectatorPrompt } from '../table/prompt';
import { looksAt, namesAt, shortNameOf, sideAt } from '../visit/guests';
import { tableLink } from '../visit/places';
import { useVisit } from '../visit/visit';

/** More tables than this are folded away, so that the rest of the lobby stays within reach. */
const UNFOLDED = 4;

/** Every table, live and small. Each leads to its full view. */
export function TableList(): VNode | null {
  const visit = useVisit();
  const { tables } = visit;
  if (tables.length === 0) return null;
  // Those that wait for this host come first, and are never folded away.
  const isAsked = (table: LiveTable): boolean => visit.you.role !== null && Boolean(table.paper);
  const cards = tables
    .filter((it) => !isAsked(it))
    .map((table) => <TableCard key={table.id} table={table} />);
  return (
    <div class="stack">
      {tables.filter(isAsked).map((table) => (
        <PaperResult key={table.id} table={table} />
      ))}
      {cards.slice(0, UNFOLDED)}
      {tables.some((table) => mayPick(visit, table)) && (
        <p class="soft fine picks-help">{sentences(party('pick.group'))}</p>
      )}
      {cards.length > UNFOLDED && (
        <details>
          <summary>{party('tables.more', { count: cards.length - UNFOLDED })}</summary>
          <div class="stack">{cards.slice(UNFOLDED)}</div>
        </details>
      )}
    </div>
  );
}

function TableCard({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  const { room, you } = visit;
  const { id, view, seats, ending } = table;
  const names = { x: shortNameOf(room, seats.x), o: shortNameOf(room, seats.o) };

  function title(): string {
    const own = sideAt(table, you.guest);
    return own ? party('tables.own', { name: names[opponent(own)] }) : t('lobby.watchTable', names);
  }

  return (
    <div class="table-card">
      <a class="choice" href={tableLink(room.code, id)}>
        <Diagram {...view} looks={looksAt(table)} />
        <span class="choice-words">
          {title()}{' '}
          <small>
            {ending
              ? describeOutcome(ending, namesAt(room, table))
              : spectatorPrompt(room, table).headline}
          </small>
        </span>
      </a>
      {mayPick(visit, table) && <Picks table={table} />}
      <UsePaperButton table={table} />
    </div>
  );
}
