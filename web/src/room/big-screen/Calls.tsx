import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GuestView } from '../../base/generated/party';
import { opponent, SIDES } from '../../game/board/geometry';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/sound';
import { t } from '../../words/screen';
import type { LiveTable, RoomState } from '../connection/state';
import { displayName, guestIn } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestLine, GuestName } from '../widgets/GuestName';
import { usePages } from './pages';
import './calls.css';

/** So few names are given a line each, over the board and beside it. */
const FEW = { over: 4, beside: 2 };
/** Quick, so that even a full room has all been named well within its time to answer. */
const NAMES_MS = 2500;

interface Called {
  guest: GuestView;
  opponent: GuestView | undefined;
}

export function isCall({ pace, ending, paper }: LiveTable): boolean {
  return Boolean(pace?.call) && !ending && !paper;
}

/** Those for whom a table waits. */
export function calledGuests({ room, tables }: RoomState): Called[] {
  return tables.filter(isCall).flatMap(({ pace, seats }) =>
    SIDES.flatMap((side) => {
      const guest = guestIn(room, seats[side]);
      if (!guest || pace?.ready[side]) return [];
      return { guest, opponent: guestIn(room, seats[opponent(side)]) };
    }),
  );
}

/** Chimes whenever a game is newly called. */
export function useChime(): void {
  const { room, tables } = useVisit();
  const games = room.party.phase === 'paused' ? [] : tables.filter(isCall).map(({ at }) => at.game);
  const known = useRef<number[]>([]);
  useLayoutEffect(() => {
    if (games.some((game) => !known.current.includes(game))) playSound('turn');
    known.current = games;
  }, [games.join()]);
}

/** Who must come to a table, `most` names at a time. */
export function RollCall({ most, overBoard }: { most: number; overBoard?: boolean }): VNode {
  const called = calledGuests(useVisit());
  const { shown } = usePages(called, most, NAMES_MS);
  const isFew = called.length <= (overBoard ? FEW.over : FEW.beside);
  return (
    <div class={classes('calling', overBoard && 'over-board', !isFew && 'many')} role="status">
      <h2>{t('call.up')}</h2>
      <ul class="wanted">
        {shown.map((it) => (
          <Wanted key={it.guest.id} {...it} />
        ))}
      </ul>
      {shown.some(({ guest }) => guest.kind === 'phone') && <p>{t('call.tap')}</p>}
    </div>
  );
}

function Wanted({ guest, opponent }: Called): VNode {
  const lender = opponent?.kind === 'phone' && displayName(opponent);
  return (
    <li>
      <GuestFace guest={guest.id} />
      <div>
        <GuestName guest={guest.id} />
        {guest.kind === 'no_phone' && (
          <small>
            <GuestLine text={lender ? t('call.onPhone', { name: lender }) : t('call.onScreen')} />
          </small>
        )}
      </div>
    </li>
  );
}
