import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Side } from '../../base/generated/rules';
import { Board, useSelection } from '../../game/board/Board';
import { Diagram } from '../../game/board/Diagram';
import { opponent } from '../../game/board/geometry';
import { describeTask } from '../../game/table/describe';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Piece } from '../../ui/Piece';
import { playSound } from '../../ui/sound';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { arrowsFor, notesFor } from '../party/votes';
import { AfterGameAction } from '../table/AfterGameAction';
import { SeatNews, TimeToDraw } from '../table/SeatNews';
import { useMove } from '../table/useMove';
import { verdictAt } from '../table/verdict';
import { guestIn, looksAt, namesAt, shortNameOf } from '../visit/guests';
import { sentFor, sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { GuestLine, GuestName } from '../widgets/GuestName';
import { Confetti } from './Confetti';
import { captionName, commentOn } from './commentary';
import './featured.css';

interface Props {
  table: LiveTable;
  isCelebrating: boolean;
}

/** One live board with its players. Guests with no phone play on it, if the host opened it. */
export function FeaturedTable({ table, isCelebrating }: Props): VNode {
  const visit = useVisit();
  const { room, connection, act } = visit;
  const { id, at, ending, gold, pace, seats, poll } = table;
  const { view, isPending, refusal, attempt } = useMove(connection, table);
  const names = namesAt(room, table);
  const looks = looksAt(table);
  const verdict = verdictAt(room, table);
  const winner = ending?.outcome.result === 'win' && ending.outcome.winner;
  const sides = sidesPlayedHere(visit, table);
  const isOn = !ending && !pace?.call && room.party.phase === 'playing';
  const mayMove = isOn && !isPending && sides.includes(view.chooser);
  const [selected, select] = useSelection(`${view.ply} ${mayMove}`);
  const awaited = pace?.call && sides.find((side) => !pace.ready[side]);
  const votes = poll?.votes ?? [];
  const hasNumber = !room.party.one_table;

  useLayoutEffect(() => {
    if (isCelebrating) playSound(verdict?.look ? 'win' : 'draw');
  }, [isCelebrating]);

  function caption(): VNode {
    if (verdict) {
      return (
        <>
          <h3>
            <GuestLine
              text={winner ? core('end.wins', { name: names[winner] }) : verdict.headline}
            />
          </h3>
          <p>{verdict.detail}</p>
          {sides.length > 0 && <AfterGameAction table={table} />}
        </>
      );
    }
    if (awaited) {
      const ready = sentFor(visit, seats[awaited], { type: 'ready', game: at.game });
      return (
        <Button primary onClick={() => act(ready)}>
          {party('call.readyFor', { name: shortNameOf(room, seats[awaited]) })}
        </Button>
      );
    }
    if (mayMove) {
      return (
        <>
          <strong>{t('table.here', { name: captionName(room, seats[view.chooser]) })}</strong>
          <p>{refusal ?? describeTask(view, names, selected)}</p>
        </>
      );
    }
    return (
      <>
        {hasNumber && <small>{t('table.number', { table: id })}</small>}
        <p>{commentOn(room, table)}</p>
      </>
    );
  }

  return (
    <section
      class={classes(
        'featured',
        (sides.length > 0 || !hasNumber) && 'lettered',
        verdict?.look && 'decided',
      )}
      aria-label={t('table.number', { table: id })}
      data-game={at.game}
    >
      <Player table={table} side={opponent(gold)} />
      <div class="featured-board">
        <Board
          {...view}
          names={names}
          looks={looks}
          selected={selected}
          onSelect={select}
          onMove={mayMove ? attempt : undefined}
          notes={notesFor(votes)}
          drawings={arrowsFor(votes)}
        />
        <TimeToDraw table={table} />
        {isCelebrating && verdict?.look && <Confetti look={verdict.look} />}
      </div>
      <Player table={table} side={gold} />
      <div class="caption">{caption()}</div>
    </section>
  );
}

function Player({ table, side }: { table: LiveTable; side: Side }): VNode {
  const { room } = useVisit();
  const { ending, pace, seats, view } = table;
  const hasWon = ending?.outcome.result === 'win' && ending.outcome.winner === side;
  const wins = room.party.paced ? null : (guestIn(room, seats[side])?.table_wins ?? 0);
  const isToMove = !ending && !pace?.call && view.chooser === side;
  return (
    <div class={classes('player', looksAt(table)[side], isToMove && 'to-move', hasWon && 'won')}>
      <Piece look={looksAt(table)[side]} />
      <GuestName guest={seats[side]} />
      {!ending && <SeatNews table={table} side={side} />}
      {wins !== null && (
        <strong key={wins} class="series-wins">
          {core('seat.wins', { count: wins })}
        </strong>
      )}
    </div>
  );
}

/** Holds a table's place between two games. */
export function FreeTable(): VNode {
  return (
    <div class="featured free">
      <div class="featured-board">
        <Diagram pieces={{ x: [], o: [] }} />
      </div>
      <div class="caption">
        <p>{t('table.free')}</p>
      </div>
    </div>
  );
}
