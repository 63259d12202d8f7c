import { useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import type { EngineError } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import type { Signal } from '../../base/signal';
import { opponent } from '../../game/board/geometry';
import { b } from '../../words/bots';
import { s } from '../../words/sparring';
import { gameIn, type Match, match } from './match';
import { peerIn } from './recording';
import { useBotTurn } from './useBotTurn';

/** Plays the bot's move, after its pause, whenever it is the bot's to choose. */
export function useBotMove(
  current: Match,
  isBotsChoice: boolean,
  keptIn: Signal<Match> = match,
): EngineError | undefined {
  const { level, seed, strength, moves } = current;
  const isReady = isBotsChoice && (level !== 'padron' || strength !== null);
  const turn = isReady ? { game: gameIn(current), seed, ...peerIn(current) } : null;
  function play(move: Move): void {
    if (keptIn.get() === current) keptIn.set({ ...current, moves: [...moves, move] });
  }
  return useBotTurn(level, turn, play, current);
}

/** Gives the bot's words on refusing a draw, which last until the game changes, and the offer. */
export function useDrawOffer(current: Match): [string | undefined, () => void] {
  const [refused, setRefused] = useState<{ in: Match; words: string } | null>(null);
  async function offer(): Promise<void> {
    const { level, side } = current;
    const reply = await ask('bot_draw', {
      game: gameIn(current),
      level: level === 'padron' ? 'medium' : level,
      side: opponent(side),
    });
    if (!reply?.answer || match.get() !== current) return;
    if (reply.answer === 'accept') match.update({ called: 'agreement' });
    else setRefused({ in: current, words: s(`draw.${reply.answer}`, { name: b(level) }) });
  }
  return [refused?.in === current ? refused.words : undefined, offer];
}
