import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { View } from '../../base/generated/rules';
import { isFlag, isText, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { playedIn, type Series, series } from './series';

/**
 * The engine's last word on the game, so that the home screen need not wait for it. It is apart
 * from `series`, which only the players' own taps may change.
 */
const judged = stored<{ game: string; isWon: boolean }>({
  name: 'series-end',
  check: shaped({ game: isText, isWon: isFlag }),
  fresh: { game: '', isWon: false },
});

const keyOf = ({ rules, moves }: Series): string => [rules, ...moves].join(' ');
const isJudged = (current: Series): boolean => keyOf(current) === judged.get().game;

/** Keeps what the engine's `view` of these very moves says. */
export function useNotedEnd(current: Series, view: View | undefined): void {
  useLayoutEffect(() => {
    if (!view || current.moves.length === 0 || isJudged(current)) return;
    judged.set({ game: keyOf(current), isWon: view.goal !== null });
  }, [current, view]);
}

/** Asks about a game that came from an older release or a backup, for the next time. */
export function useJudgedSeries(): void {
  const current = series.get();
  const isOpen = isUnderWay(current) && !isJudged(current);
  useNotedEnd(current, useReply('game', isOpen ? playedIn(current).game : null)?.answer?.view);
}

export function isUnderWay(current: Series): boolean {
  const hasEnded = playedIn(current).ending !== null || (isJudged(current) && judged.get().isWon);
  return current.moves.length > 0 && !hasEnded;
}
