import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec } from '../../base/generated/engine';
import type { Move, Ply, View } from '../../base/generated/rules';
import { type Drawing, drawingOf } from '../../game/board/Drawings';
import { useDelay } from '../../ui/useDelay';

/** Long enough to see each threat. */
const MOVE_MS = 1300;

export interface Line {
  /** How many of the moves are on the board. */
  at: number;
  view: View;
  plies: Ply[];
  /** What the player to move is threatened with. */
  drawings?: Drawing[];
  /** Goes to a move, and stays there unless it is to `run` on. */
  show: (at: number, run?: boolean) => void;
}

/** Plays `moves` out one by one, beginning with the `first` few of them on the board. */
export function useLine(
  from: GameSpec,
  moves: Move[] | null,
  { first = 1, runs = true } = {},
): Line | null {
  const key = moves?.join();
  const [place, setPlace] = useState({ key, at: first, isRunning: runs });
  if (place.key !== key) setPlace({ key, at: first, isRunning: runs });
  const { at, isRunning } = place;
  const replay = useReply('replay', moves && { ...from, moves })?.answer;
  const danger = useReply('threats', moves && { ...from, moves: moves.slice(0, at) })?.answer;
  const show = (to: number, run = false): void => setPlace({ key, at: to, isRunning: run });
  const goesOn = replay && isRunning && at < replay.plies.length;
  useDelay(MOVE_MS, goesOn ? () => show(at + 1, true) : null, [place]);

  const view = replay?.views[at];
  if (!view || place.key !== key) return null;
  const drawings = danger?.threats.map(({ goal }) => drawingOf(goal, 'danger'));
  return { at, view, plies: replay.plies, drawings, show };
}
