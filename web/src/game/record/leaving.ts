import { ask } from '../../base/engine/ask';
import type { Signal } from '../../base/signal';
import { askFirst } from '../../ui/question';
import { t } from '../../words/core';
import type { Ending } from '../table/describe';
import { keepGame } from './earlier';
import { judged, type Played } from './played';

/** A kind of game that this browser keeps one of. */
export interface SavedGame<T> {
  saved: Signal<T>;
  playedIn: (saved: T) => Played;
  /** Whether anybody has put work into it. */
  hasBegun: (saved: T) => boolean;
  /** Names the game, if it can change without a tap, as by a bot's move. */
  idOf?: (saved: T) => string;
  /** When it was last played, if that is known. */
  timeOf?: (saved: T) => number | undefined;
  /** What leaving it unfinished may cost, if anything. */
  warning?: (saved: T) => string | undefined;
}

/**
 * Moves a saved game to the earlier games, and has `replace` score it and begin the next. It waits
 * for the engine's word on how the game stands, and asks first if it is still under way.
 */
export async function leaveGame<T>(
  kind: SavedGame<T>,
  replace: (saved: T, ending: Ending | null) => void,
  isAgreed = false,
): Promise<void> {
  const [saved, screen] = [kind.saved.get(), location.hash];
  const unjudged = kind.playedIn(saved);
  const view = (await ask('game', unjudged.game))?.answer?.view;
  if (location.hash !== screen) return;
  const now = kind.saved.get();
  if (now !== saved) {
    // Another game in its place means that a tap before this one has left it.
    if (kind.idOf && kind.idOf(now) === kind.idOf(saved)) await leaveGame(kind, replace, isAgreed);
    return;
  }

  const played = judged(unjudged, view);
  if (view && !played.ending && kind.hasBegun(saved) && !isAgreed) {
    const question = {
      title: t('leave.title'),
      text: kind.warning?.(saved) ?? t('leave.text'),
      action: t('menu.new'),
      refusal: t('draw.playOn'),
    };
    // The game may move on while the question is open, so it is judged again.
    askFirst(question, () => leaveGame(kind, replace, true));
    return;
  }
  keepGame(played, { id: kind.idOf?.(saved), time: kind.timeOf?.(saved) });
  replace(saved, played.ending);
}
