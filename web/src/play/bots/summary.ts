import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec } from '../../base/generated/engine';
import { useSignal } from '../../base/signal';
import type { Bot } from '../../game/bots/levels';
import { standing } from '../../game/progress/standing';
import type { Look } from '../../ui/Piece';
import { gameIn, hasBegun, match, starterIn } from './match';
import { resultFor } from './scores';
import { suggestedBot } from './suggestion';

export interface BotSummary {
  /** The opponent in the game under way, or else the one to play next. */
  bot: Bot;
  /** Opens that game. */
  href: string;
  /** The game under way, with the score against that bot before it. */
  resume: { game: GameSpec; starter: Look; isMine: boolean; wins: number; losses: number } | null;
}

/**
 * How things stand with the bots, at once and from storage. The engine then corrects it for a game
 * whose end the page did not note, and for swapped drops.
 */
export function useBotSummary(): BotSummary {
  const current = useSignal(match);
  const { rating, anchors } = useSignal(standing);
  const { level, side, rules, moves, called, scores } = current;
  const game = gameIn(current);
  const isOpen = !current.result && (hasBegun(current) || called !== null);
  const view = useReply('game', isOpen ? game : null)?.answer?.view;
  const calledResult = called && (called === 'agreement' ? 'draws' : 'losses');
  const result = current.result ?? resultFor(side, view?.outcome) ?? calledResult;
  useLayoutEffect(() => {
    if (!isOpen || !result) return;
    import('./recording')
      .then(({ recordIfOver }) => recordIfOver())
      // If its code cannot be fetched, the game waits for the bots' screen.
      .catch(() => {});
  }, [isOpen, result]);

  if (result) {
    const bot = suggestedBot(current, result, rating?.value, anchors);
    return { bot, href: `#/bot?level=${bot}&rules=${rules}`, resume: null };
  }
  const isMine = (view?.chooser ?? (moves.length % 2 ? 'o' : 'x')) === side;
  const resume = isOpen ? { game, starter: starterIn(current), isMine, ...scores[level] } : null;
  return { bot: level, href: '#/bot', resume };
}
