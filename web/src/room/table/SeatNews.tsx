import type { VNode } from 'preact';
import type { Side } from '../../base/generated/rules';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { guestIn, isAbsent } from '../visit/guests';
import { formatTime, useCountdown } from '../visit/time';
import { useVisit } from '../visit/visit';
import { Clock } from '../widgets/Clock';

/** The limit is shown only once it matters. */
const LAST_MINUTE_MS = 60_000;

/** What stands at the end of a player's bar: their clock, and whatever the game waits for. */
export function SeatNews({ table, side }: { table: LiveTable; side: Side }): VNode {
  const { room } = useVisit();
  const { pace, seats, poll, view } = table;
  const isAway = isAbsent(room, seats[side]);
  const isChooser = side === view.chooser;
  // Nothing counts down for a guest with no phone, or on paper.
  const isTimed = !table.paper && guestIn(room, seats[side])?.kind === 'phone';
  const awaited = pace?.call ? !pace.ready[side] && isTimed && pace.call : isChooser && pace?.hold;
  const left = useCountdown(awaited || (isChooser && poll?.countdown) || null, table.heard);
  if (pace?.call && pace.ready[side]) return <span class="tag ready">{party('call.isReady')}</span>;
  if (left !== null) {
    return (
      <span class="tag" role="timer" translate={false}>
        {isAway && `${t('guest.away')} `}
        {formatTime(left)}
      </span>
    );
  }
  return (
    <>
      {isAway && <span class="tag">{t('guest.away')}</span>}
      <Clock table={table} side={side} />
    </>
  );
}

export function TimeToDraw({ table }: { table: LiveTable }): VNode | null {
  const left = useCountdown(table.pace?.limit ?? null, table.heard);
  if (left === null || left > LAST_MINUTE_MS || table.ending || table.pace?.call) return null;
  return (
    <span class="tag time-to-draw" role="timer" translate={false}>
      {party('limit.left', { time: formatTime(left) })}
    </span>
  );
}
