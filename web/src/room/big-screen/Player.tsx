import type { VNode } from 'preact';
import type { Side } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import type { Mood } from '../../ui/Face';
import { Piece } from '../../ui/Piece';
import { t as core } from '../../words/core';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { SeatNews } from '../table/SeatNews';
import { guestIn, looksAt, shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { nameHand } from '../widgets/hands';
import { Faces } from './Faces';
import './player.css';

const BACKERS = 6;

interface Props {
  table: LiveTable;
  side: Side;
  mood?: Mood;
}

/** One of the two beside the board. */
export function Player({ table, side, mood }: Props): VNode {
  const { room } = useVisit();
  const { ending, pace, paper, seats, view } = table;
  const look = looksAt(table)[side];
  const hand = table.hands?.[side] ?? 'none';
  const wins = room.party.paced ? 0 : (guestIn(room, seats[side])?.table_wins ?? 0);
  const notes = [wins > 0 && core('seat.wins', { count: wins }), hand !== 'none' && nameHand(hand)];
  const hasWon = ending?.outcome.result === 'win' && ending.outcome.winner === side;
  const isToMove = !ending && !paper && !pace?.call && view.chooser === side;
  return (
    <div class={classes('player', look, isToMove && 'to-move', hasWon && 'won')}>
      <GuestFace guest={seats[side]} mood={mood} hand={hand} />
      <p class="player-name">
        <Piece look={look} />
        <GuestName guest={seats[side]} />
      </p>
      {!ending && (
        <p class="player-time">
          <SeatNews table={table} side={side} />
        </p>
      )}
      <p class="player-note one-line">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

/** Who expects whom to win. It names only the favorite, so that nobody is seen to have no backers. */
export function Backers({ table }: { table: LiveTable }): VNode | null {
  const { room } = useVisit();
  const { picks, seats } = table;
  const total = picks.x.length + picks.o.length;
  if (total === 0) return null;
  const side = picks.x.length > picks.o.length ? 'x' : 'o';
  const isEven = picks.x.length === picks.o.length;
  const words = { count: picks[side].length, name: shortNameOf(room, seats[side]) };
  return (
    <div class="backers">
      <Faces guests={isEven ? [...picks.x, ...picks.o] : picks[side]} most={BACKERS} />
      <p>{isEven ? t('table.evenPicks') : t('table.picks', words)}</p>
    </div>
  );
}
