import { useLayoutEffect } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { EngineError, PeerSpec } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import type { Bot } from '../../game/bots/levels';

/** Asks for the bot's choice, and gives it to `onMove` after its pause, unless `state` has changed. */
export function useBotTurn(
  level: Bot,
  turn: PeerSpec | null,
  onMove: (move: Move) => void,
  state: unknown,
): EngineError | undefined {
  const fixed = useReply('bot_move', turn && level !== 'padron' ? { ...turn, level } : null);
  const peer = useReply('peer_move', level === 'padron' ? turn : null);
  const reply = fixed ?? peer;
  const choice = reply?.answer;
  useLayoutEffect(() => {
    if (!choice || !turn) return;
    const pausing = new AbortController();
    // Asked during the pause, so that the board is ready as soon as the piece lands.
    ask('game', { ...turn.game, moves: [...turn.game.moves, choice.move] }, pausing.signal);
    const timer = setTimeout(() => onMove(choice.move), choice.pause_ms);
    return () => {
      clearTimeout(timer);
      pausing.abort();
    };
  }, [choice, state]);
  return reply?.error;
}
