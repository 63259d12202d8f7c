// Coming back to a game, and stepping away from one.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Side, View } from '../../base/generated/rules';
import { endsOf } from '../../game/board/geometry';
import { playSound } from '../../ui/sound';
import { useDelay } from '../../ui/useDelay';
import type { Connection } from '../connection/connection';
import type { LiveTable } from '../connection/state';
import { momentOf } from '../table/useMove';

/** Long enough for the eye to find the board. */
const REPLAY_AFTER_MS = 700;

function beforeLastMove({ view, plies }: LiveTable, own: Side): View | undefined {
  const last = plies[plies.length - 1];
  if (!last || last.chooser === own) return undefined;
  const { from, to } = endsOf(last.move);
  const moved = view.pieces[last.side].flatMap((square) => (square === to ? (from ?? []) : square));
  const pieces = { ...view.pieces, [last.side]: moved };
  return { ...view, pieces, last: null, goal: null, near_miss: null };
}

/** For a moment after somebody comes back, the board without the move that they have missed. */
export function useMissedMove(table: LiveTable, own: Side): View | undefined {
  const moment = momentOf(table.at);
  const [missed, setMissed] = useState<string | null>(moment);
  const [isHidden, setHidden] = useState(document.hidden);
  const seen = useRef(moment);
  useLayoutEffect(() => {
    const note = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);
  useLayoutEffect(() => {
    if (isHidden && moment !== seen.current) setMissed(moment);
    seen.current = moment;
  }, [moment]);

  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const before = missed === moment && !isStill ? beforeLastMove(table, own) : undefined;
  function play(): void {
    setMissed(null);
    if (table.view.last) playSound(endsOf(table.view.last).from ? 'slide' : 'drop');
  }
  useDelay(REPLAY_AFTER_MS, before && !isHidden ? play : null, []);
  return before;
}

/**
 * Hangs up while the page is hidden. Clocks run when both are connected, so a forgotten tab would
 * lose on time to a friend who drops in.
 */
export function useAwayWhenHidden(connection: Connection, wanted: boolean): void {
  useLayoutEffect(() => {
    if (!wanted) return;
    const follow = (): void => (document.hidden ? connection.close() : connection.open());
    if (document.hidden) follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [connection, wanted]);
}
