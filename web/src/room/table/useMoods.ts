import type { BySide, Side } from '../../base/generated/rules';
import type { Mood } from '../../ui/Face';
import { useCommentary } from '../commentary/useCommentary';
import type { LiveTable } from '../connection/state';

/**
 * How a table's players look on a phone. They give nothing away while the game goes on. Then they
 * answer the result at once, and any surprise in it when the engine has told of one.
 */
export function useMoods(table: LiveTable): BySide<Mood> {
  const { ending } = table;
  const told = useCommentary(ending && table)?.moods;
  function moodOf(side: Side): Mood {
    if (ending?.outcome.result !== 'win') return 'smile';
    return ending.outcome.winner === side ? 'joy' : 'sad';
  }
  return told ?? { x: moodOf('x'), o: moodOf('o') };
}
