import { useLayoutEffect, useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { EngineError } from '../../base/generated/engine';
import type { Signal } from '../../base/signal';
import { opponent } from '../../game/board/geometry';
import { b } from '../../words/bots';
import { s } from '../../words/sparring';
import { gameIn, type Match, match } from './match';
import { peerIn } from './recording';

/** Plays the bot's move, after its pause, whenever it is the bot's to choose. */
export function useBotMove(
  current: Match,
  isBotsChoice: boolean,
  keptIn: Signal<Match> = match,
): EngineError | undefined {
  const { level, seed, strength } = current;
  const turn = isBotsChoice ? { game: gameIn(current), seed } : null;
  const isPeerReady = level === 'padron' && strength !== null;
  const fixed = useReply('bot_move', turn && level !== 'padron' ? { ...turn, level } : null);
  const peer = useReply('peer_move', turn && isPeerReady ? { ...turn, ...peerIn(current) } : null);
  const reply = fixed ?? peer;
  const choice = reply?.answer;
  useLayoutEffect(() => {
    if (!choice) return;
    const next = { ...current, moves: [...current.moves, choice.move] };
    const pausing = new AbortController();
    // Asked during the pause, so that the board is ready as soon as the piece lands.
    ask('game', gameIn(next), pausing.signal);
    const timer = setTimeout(() => keptIn.get() === current && keptIn.set(next), choice.pause_ms);
    return () => {
      clearTimeout(timer);
      pausing.abort();
    };
  }, [choice, current]);
  return reply?.error;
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
