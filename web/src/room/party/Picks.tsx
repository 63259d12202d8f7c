import type { ButtonHTMLAttributes, VNode } from 'preact';
import type { Side } from '../../base/generated/rules';
import { SIDES } from '../../game/board/geometry';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/party';
import type { LiveTable } from '../connection/state';
import { shortNameOf, sideAt } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import './party.css';

export function mayPick({ room, me }: Visit, table: LiveTable): boolean {
  const isEarly = !table.ending && table.at.ply < table.pick_until;
  return !room.party.one_table && isEarly && me !== undefined && !sideAt(table, me.id);
}

/** What makes a button pick one side. */
function pickerOf({ you, act }: Visit, table: LiveTable, side: Side): ButtonHTMLAttributes {
  return {
    'aria-pressed': table.picks[side].some((guest) => guest === you.guest),
    onClick: () => act({ type: 'pick', game: table.at.game, side }),
  };
}

function describePick({ room }: Visit, { seats }: LiveTable, side: Side): string {
  return t('pick.side', { name: shortNameOf(room, seats[side]) });
}

/** Picks the winner of a game that others play. */
export function Picks({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  return (
    <fieldset class="row picks" aria-label={t('pick.group')}>
      {SIDES.map((side) => (
        <button key={side} type="button" class="button" {...pickerOf(visit, table, side)}>
          <GuestFace guest={table.seats[side]} plain />
          {describePick(visit, table, side)}
        </button>
      ))}
    </fieldset>
  );
}

/** The same on a table's card, where each button stands beside its name. */
export function CardPicks({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  return (
    <fieldset class="card-picks" aria-label={t('pick.group')}>
      {SIDES.map((side) => (
        <button
          key={side}
          type="button"
          aria-label={describePick(visit, table, side)}
          {...pickerOf(visit, table, side)}
        >
          {lobby('pick.short')}
        </button>
      ))}
    </fieldset>
  );
}
