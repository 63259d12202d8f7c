import { useRef, useState } from 'preact/hooks';
import type { At, Command } from '../../base/generated/party';
import type { Move, View } from '../../base/generated/rules';
import { anticipate } from '../../game/table/anticipate';
import { playSound } from '../../ui/sound';
import { t } from '../../words/room';
import type { Connection } from '../connection/connection';
import type { LiveTable } from '../connection/state';
import { describeFailure } from '../visit/failures';
import { sentFor } from '../visit/sides-played';

interface Moving {
  /** The table's view, with a move that awaits the server's word already made. */
  view: View;
  isPending: boolean;
  /** Why the last move tried was not played. */
  refusal: string | undefined;
  attempt: (move: Move) => void;
}

export function momentOf({ game, ply, take_backs }: At): string {
  return `${game} ${ply} ${take_backs}`;
}

/**
 * Shows a legal move at once, and has the server give the reason against any other. The move is
 * the chooser's, who may be a guest with no phone.
 */
export function useMove(connection: Connection, table: LiveTable): Moving {
  const moment = momentOf(table.at);
  const latest = useRef(moment);
  latest.current = moment;
  const [sent, setSent] = useState<{ moment: string; move: Move } | null>(null);
  const [refused, setRefused] = useState<{ moment: string; reason: string } | null>(null);
  const pending = sent?.moment === moment && !table.ending ? sent.move : null;

  function refuse(reason: string): void {
    playSound('refuse');
    setRefused({ moment: latest.current, reason });
  }

  // Two taps can come between two renders, and only the first may count.
  let hasPlayed = pending !== null;
  async function attempt(move: Move): Promise<void> {
    const state = connection.state.get();
    if (hasPlayed || !state) return;
    const isLegal = table.view.legal.includes(move);
    if (!isLegal && connection.status.get().phase !== 'up') return refuse(t('game.illegal'));
    const own = { moment, move };
    hasPlayed = isLegal;
    setRefused(null);
    if (isLegal) setSent(own);
    const command: Command = { type: 'move', at: table.at, move };
    const failure = await connection.send(sentFor(state, table.seats[table.view.chooser], command));
    setSent((current) => (current === own ? null : current));
    if (failure) refuse(describeFailure(failure));
  }

  return {
    view: pending ? anticipate(table.view, pending) : table.view,
    isPending: pending !== null,
    refusal: refused?.moment === moment && !pending ? refused.reason : undefined,
    attempt,
  };
}
