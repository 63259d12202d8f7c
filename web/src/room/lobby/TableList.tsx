import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Outline, TableId } from '../../base/generated/party';
import { usePlace } from '../../base/router';
import { Diagram } from '../../game/board/Diagram';
import { opponent, SIDES } from '../../game/board/geometry';
import { describeOutcome } from '../../game/table/describe';
import { classes } from '../../ui/classes';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { useFollowing } from '../connection/useFollowing';
import { PaperResult, UsePaperButton } from '../paper/in-a-room';
import { CardPicks, mayPick } from '../party/Picks';
import { Pictured } from '../party/Pictured';
import { spectatorPrompt } from '../table/prompt';
import { looksAt, namesAt, shortNameOf, sideAt } from '../visit/guests';
import { linkedTable, tableLink } from '../visit/places';
import { useVisit, type Visit } from '../visit/visit';
import { useInSight } from './useInSight';
import './tables.css';

/** More tables than this are folded away, so that the rest of the lobby stays within reach. */
const UNFOLDED = 4;
/** The numbers that the unfolded tables most likely have, or will have once they open. */
export const FIRST_TABLES = Array.from({ length: UNFOLDED }, (_, index) => index + 1);

/** Those that wait for this host come first, and are never folded away. */
function isAsked({ you }: Visit, { paper }: Outline): boolean {
  return you.role !== null && Boolean(paper);
}

function withCards(visit: Visit): Outline[] {
  return visit.outlines.filter((it) => !isAsked(visit, it));
}

export function unfoldedTables(visit: Visit): TableId[] {
  return withCards(visit)
    .slice(0, UNFOLDED)
    .map(({ id }) => id);
}

/** Each game as it was last followed, so that a card keeps its height out of sight. */
function useLastSeen({ tables }: Visit, outlines: Outline[]): (LiveTable | undefined)[] {
  const seen = useRef<(LiveTable | undefined)[]>([]);
  seen.current = outlines.map(({ game, ending }) => {
    const table = [...tables, ...seen.current].find((it) => it?.at.game === game);
    return table && { ...table, ending };
  });
  return seen.current;
}

/** Every table, live and small. Each leads to its full view. */
export function TableList(): VNode | null {
  const visit = useVisit();
  const { outlines, connection } = visit;
  const [isOpen, setOpen] = useState(false);
  const listed = withCards(visit);
  const tables = useLastSeen(visit, listed);
  // A table that opens then comes together with its card.
  const unopened = FIRST_TABLES.filter((id) => !outlines.some((it) => it.id === id));
  useFollowing(connection, unopened);
  if (outlines.length === 0) return null;

  const unfolded = isOpen ? listed.length : UNFOLDED;
  const cards = listed.map((outline, at) => (
    <TableCard key={outline.id} outline={outline} table={tables[at]} isFolded={at >= unfolded} />
  ));
  return (
    <div class="stack">
      {outlines
        .filter((it) => isAsked(visit, it))
        .map((table) => (
          <PaperResult key={table.id} table={table} />
        ))}
      {cards.slice(0, UNFOLDED)}
      {visit.me && !visit.room.party.one_table && (
        <p class="soft fine picks-help">{sentences(party('pick.group'))}</p>
      )}
      {cards.length > UNFOLDED && (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{party('tables.more', { count: cards.length - UNFOLDED })}</summary>
          <div class="stack">{cards.slice(UNFOLDED)}</div>
        </details>
      )}
    </div>
  );
}

interface Props {
  outline: Outline;
  /** Missing until the card has been in sight. */
  table: LiveTable | undefined;
  isFolded: boolean;
}

function TableCard({ outline, table, isFolded }: Props): VNode {
  const visit = useVisit();
  const { room, you, tables, connection } = visit;
  const { id, seats, ending } = outline;
  const card = useRef<HTMLDivElement>(null);
  const isInSight = useInSight(card, table !== undefined);
  useFollowing(connection, isInSight && !isFolded ? [id] : []);
  // On a slow link the board may be missing or old for a while, even after a tap on it.
  const isStale = !tables.some((it) => it.id === id);
  const isOpening = linkedTable(usePlace().path) === id;
  const names = { x: shortNameOf(room, seats.x), o: shortNameOf(room, seats.o) };

  const isPickable = table !== undefined && mayPick(visit, table);

  function title(): string {
    const own = sideAt(outline, you.guest);
    return own ? party('tables.own', { name: names[opponent(own)] }) : t('lobby.watchTable', names);
  }

  function status(): string {
    if (ending && !isOpening) return describeOutcome(ending, namesAt(room, outline));
    return table && !isOpening ? spectatorPrompt(room, table).headline : core('app.waiting');
  }

  return (
    <div
      ref={card}
      class={classes(
        'table-card',
        isPickable && 'pickable',
        isStale && 'stale',
        !table && !isFolded && 'awaited',
      )}
    >
      <a class="choice" href={tableLink(room.code, id)}>
        <Diagram pieces={{ x: [], o: [] }} {...table?.view} looks={looksAt(outline)} />
        <span class="choice-words">
          <span class="unseen">{title()} </span>
          <span aria-hidden="true">
            {SIDES.map((side) => (
              <Pictured
                key={side}
                guest={seats[side]}
                mood={
                  ending?.outcome.result === 'win' && ending.outcome.winner === side
                    ? 'joy'
                    : undefined
                }
              />
            ))}
          </span>
          <small class="one-line">{status()}</small>
        </span>
      </a>
      {isPickable && <CardPicks table={table} />}
      <div class="quiet-buttons">
        <UsePaperButton id={id} />
      </div>
    </div>
  );
}
