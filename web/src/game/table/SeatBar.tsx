import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { Name } from '../../ui/Name';
import { Piece } from '../../ui/Piece';
import { t } from '../../words/core';
import { Portrait } from './Portrait';
import type { SeatView } from './seats';

interface Props {
  seat: SeatView;
  /** Both players’ names. */
  names: readonly string[];
  inHand: number;
  /** Whether this player picks the next move. */
  active: boolean;
  /** Whether a piece can be dragged from this hand now. */
  draggable?: boolean;
  children?: ComponentChildren;
}

export function SeatBar({ seat, names, inHand, active, draggable, children }: Props): VNode {
  const { name, look, wins, face, note, extra } = seat;
  return (
    <div class={classes('seat', Boolean(face) && 'with-face', active && 'active')} data-look={look}>
      <Portrait look={look} face={face} />
      <div class="seat-words">
        <Name name={name} among={names} />
        {note && <small>{note}</small>}
      </div>
      {wins !== undefined && (
        <span class="seat-wins" role="img" aria-label={t('seat.wins', { count: wins })}>
          <Icon name="star" />
          {wins}
        </span>
      )}
      <span
        class="hand"
        role="img"
        aria-label={t('seat.inHand', { count: inHand })}
        aria-hidden={inHand === 0}
        data-hand={draggable || undefined}
      >
        {[1, 2, 3, 4].slice(0, inHand).map((number) => (
          <Piece key={number} look={look} />
        ))}
      </span>
      {extra}
      {children}
    </div>
  );
}
