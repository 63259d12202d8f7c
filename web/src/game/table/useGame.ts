import { useRef, useState } from 'preact/hooks';
import { ask, requestText } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { EngineError, GameAnswer, GameSpec } from '../../base/generated/engine';
import type { Move, Ply, View } from '../../base/generated/rules';
import { playSound } from '../../ui/sound';
import { t } from '../../words/core';
import { anticipate } from './anticipate';

export interface Game {
  /** `undefined` until the engine first answers. */
  view: View | undefined;
  plies: Ply[];
  /** Whether `view` is the engine's word on these very moves. */
  settled: boolean;
  /** Set if the game itself cannot be played, as when storage is damaged. */
  error: EngineError | undefined;
  /** Why the last move tried was refused. */
  refusal: string | undefined;
  /** Plays a legal move at once, and finds the reason against any other. */
  attempt: (move: Move) => void;
}

/** A game on this device: the caller keeps its moves, and the engine says what they mean. */
export function useGame(spec: GameSpec, onPlay: (move: Move) => void): Game {
  const reply = useReply('game', spec);
  const key = requestText('game', spec);
  const [refused, setRefused] = useState<{ key: string; reason: string } | null>(null);
  const known = useRef<{ key: string; answer: GameAnswer } | null>(null);
  if (reply?.answer) known.current = { key, answer: reply.answer };

  const settled = reply?.answer !== undefined;
  const before = known.current?.answer.view;
  const last = spec.moves[spec.moves.length - 1];
  const isOneAhead =
    known.current?.key === requestText('game', { ...spec, moves: spec.moves.slice(0, -1) });
  let view = before;
  if (before && !settled) {
    view = last && isOneAhead ? anticipate(before, last) : { ...before, legal: [] };
  }

  // Two taps can come between two renders, and only the first may count.
  let played = false;
  function attempt(move: Move): void {
    if (!settled || played) return;
    setRefused(null);
    if (view?.legal.includes(move)) {
      played = true;
      onPlay(move);
      return;
    }
    playSound('refuse');
    ask('game', { ...spec, moves: [...spec.moves, move] }).then((verdict) => {
      const reason = verdict?.error?.reason;
      if (reason) setRefused({ key, reason: t(`refused.${reason}`) });
    });
  }

  return {
    view,
    plies: known.current?.answer.plies ?? [],
    settled,
    error: reply?.error,
    refusal: refused?.key === key ? refused.reason : undefined,
    attempt,
  };
}
