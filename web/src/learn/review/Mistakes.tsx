import type { VNode } from 'preact';
import type { Review } from '../../base/generated/engine';
import type { BySide } from '../../base/generated/rules';
import { moveNumber } from '../../game/table/counting';
import type { SeatView } from '../../game/table/seats';
import { Piece } from '../../ui/Piece';
import { useCurrentInView } from '../../ui/useCurrentInView';
import { t } from '../../words/review';
import { describeSight } from './page';

interface Props {
  review: Review;
  seats: BySide<SeatView>;
  at: number;
  onPick: (at: number) => void;
}

/** A game's mistakes, each with how hard it was to see. */
export function Mistakes({ review, seats, at, onPick }: Props): VNode | null {
  const list = useCurrentInView<HTMLUListElement>(at);
  const rows = review.moves.flatMap(({ mistake, why, move, chooser }, before) => {
    if (!mistake || !why) return [];
    const { name, look } = seats[chooser];
    return (
      <li key={before} aria-current={before + 1 === at}>
        <button type="button" class="move" onClick={() => onPick(before + 1)}>
          <Piece look={look} />
          <span class="unseen">{name} </span>
          {t('moment', { number: moveNumber(review.moves, before + 1), move })}
          <span class={`sight ${why.sight}`}>{describeSight(why)}</span>
        </button>
      </li>
    );
  });
  return rows.length === 0 ? null : (
    <ul class="moves mistakes" ref={list} aria-label={t('moments')}>
      {rows}
    </ul>
  );
}
