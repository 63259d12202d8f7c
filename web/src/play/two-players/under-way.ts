import { isText, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { playedIn, type Series } from './series';

/**
 * The last game that the engine said was won, so that the home screen need not ask. It is apart
 * from `series`, which only the players' own taps may change.
 */
const lastWon = stored<{ game: string }>({
  name: 'series-end',
  check: shaped({ game: isText }),
  fresh: { game: '' },
});

const keyOf = ({ rules, moves }: Series): string => [rules, ...moves].join(' ');

export function noteWon(current: Series): void {
  const game = keyOf(current);
  if (game !== lastWon.get().game) lastWon.set({ game });
}

export function isUnderWay(current: Series): boolean {
  const hasEnded = playedIn(current).ending !== null || keyOf(current) === lastWon.get().game;
  return current.moves.length > 0 && !hasEnded;
}
