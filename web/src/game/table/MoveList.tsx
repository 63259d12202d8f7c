import type { VNode } from 'preact';
import type { BySide, Ply } from '../../base/generated/rules';
import { Piece } from '../../ui/Piece';
import { useCurrentInView } from '../../ui/useCurrentInView';
import { t } from '../../words/core';
import { moveNumber } from './counting';
import type { SeatView } from './seats';
import './moves.css';

interface Props {
  plies: Ply[];
  seats: BySide<SeatView>;
  /** How many moves the board shows, if not all. */
  shown?: number;
  /** Makes the moves buttons. It gets the number of moves up to the one picked. */
  onPick?: (shown: number) => void;
}

export function MoveList({ plies, seats, shown = plies.length, onPick }: Props): VNode {
  const list = useCurrentInView(shown);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keyboards must be able to scroll it
    <section class="moves" ref={list} aria-label={t('menu.moves')} tabIndex={0}>
      {plies.length === 0 && <p>{t('moves.none')}</p>}
      <ol>
        {plies.map(({ move, side }, at) => {
          const number = moveNumber(plies, at + 1);
          const content = (
            <>
              <Piece look={seats[side].look} />
              <span class="unseen">{seats[side].name} </span>
              {move}
            </>
          );
          return (
            <li
              key={at}
              class={side}
              translate={false}
              data-number={number}
              aria-current={at + 1 === shown}
            >
              {onPick ? (
                <button type="button" class="move" onClick={() => onPick(at + 1)}>
                  {content}
                </button>
              ) : (
                <span class="move">{content}</span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
