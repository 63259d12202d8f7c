import type { Hint, ReviewedMove, Value } from '../../base/generated/engine';
import type { BySide, Ply } from '../../base/generated/rules';
import { drawingOfMove } from '../../game/board/Drawings';
import { movesToWin } from '../../game/table/counting';
import type { TableProps } from '../../game/table/Table';
import { t } from '../../words/review';

/** A draw has no end of its own, so it counts as held after this many moves. */
const MOVES_TO_HOLD = 3;

/** Where a second try stands. Once it is `done`, its headline says what was achieved. */
export interface Standing extends Pick<TableProps, 'headline' | 'hint' | 'drawings'> {
  phase: 'open' | 'erred' | 'done';
}

const pliesTo = (value: Value): number => (value.result === 'draw' ? 0 : value.plies);

/** What a better move than this one achieves. */
function aimOf({ mistake, before, favored, chooser }: ReviewedMove) {
  if (mistake) return before.result === 'draw' ? 'Draw' : 'Win';
  return favored === chooser ? 'Faster' : 'Longer';
}

/** Judges the `plies` played in place of a `move`, by the `best` move that follows them. */
export function standingOf(
  move: ReviewedMove,
  plies: Ply[],
  best: Hint,
  names: BySide<string>,
): Standing {
  const { chooser: side } = move;
  const { favored, value } = best;
  const aim = aimOf(move);
  if (plies.length === 0) {
    const hint = t(`retry.find${aim}`, { name: names[side] });
    return { phase: 'open', headline: t('retry.find'), hint };
  }
  const expected = move.mistake ? (aim === 'Win' ? side : null) : move.favored;
  if (favored !== expected) {
    return {
      phase: 'erred',
      headline: t(favored ? 'retry.loses' : 'retry.slips'),
      hint: t('retry.undo', { move: best.move }),
      drawings: [drawingOfMove(best.move, 'danger')],
    };
  }
  if (!favored) {
    const count = MOVES_TO_HOLD - plies.filter(({ chooser }) => chooser === side).length;
    if (count <= 0) return { phase: 'done', headline: t('retry.held') };
    return { phase: 'open', headline: t('retry.holding'), hint: t('retry.hold', { count }) };
  }
  const count = movesToWin(value);
  const delay = 1 + pliesTo(value) - pliesTo(move.value);
  if (aim === 'Longer' && delay > 0) return { phase: 'done', headline: t('retry.longer') };
  if (aim === 'Longer' || (aim === 'Faster' && plies.length === 1 && delay >= 0)) {
    const hint = t('retry.again', { name: names[favored], count });
    return { phase: 'erred', headline: t('retry.noBetter'), hint };
  }
  return { phase: 'open', headline: t('retry.winning', { count }) };
}
