import { useState } from 'preact/hooks';
import { recall } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec } from '../../base/generated/engine';
import { useDelay } from '../../ui/useDelay';
import { type Turn, yourSide } from './turn';

const MOVE_MS = 650;

/** How many moves the other player has just made. Some rules give them two. */
function newMoves(turn: Turn): number {
  const { stage, ending, game } = turn;
  if (stage !== 'received' || (ending && ending.termination !== 'goal')) return 0;
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
  const plies = recall('game', game)?.answer?.plies;
  if (!plies) return Math.min(1, game.moves.length);
  return plies.length - 1 - plies.map(({ chooser }) => chooser).lastIndexOf(yourSide(turn));
}

/** The game so far as it is shown: what has come by link is played out on the board. */
export function useUnveiling(turn: Turn): GameSpec {
  const [hidden, setHidden] = useState(() => newMoves(turn));
  const shown = hidden ? { ...turn.game, moves: turn.game.moves.slice(0, -hidden) } : turn.game;
  const isDrawn = useReply('game', hidden ? shown : null) !== undefined;
  useDelay(MOVE_MS, isDrawn ? () => setHidden(hidden - 1) : null, [hidden]);
  return shown;
}
