import type { VNode } from 'preact';
import { SIDES } from '../../game/board/geometry';
import { Piece } from '../../ui/Piece';
import { t } from '../../words/party';
import type { LiveTable } from '../connection/state';
import { looksAt, shortNameOf, sideAt } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import './party.css';

export function mayPick({ room, me }: Visit, table: LiveTable): boolean {
  const isEarly = !table.ending && table.at.ply < table.pick_until;
  return !room.party.one_table && isEarly && me !== undefined && !sideAt(table, me.id);
}

/** Picks the winner of a game that others play. */
export function Picks({ table }: { table: LiveTable }): VNode {
  const { room, you, act } = useVisit();
  return (
    <fieldset class="row picks" aria-label={t('pick.group')}>
      {SIDES.map((side) => (
        <button
          key={side}
          type="button"
          class="button"
          aria-pressed={table.picks[side].some((guest) => guest === you.guest)}
          onClick={() => act({ type: 'pick', game: table.at.game, side })}
        >
          <Piece look={looksAt(table)[side]} />
          {t('pick.side', { name: shortNameOf(room, table.seats[side]) })}
        </button>
      ))}
    </fieldset>
  );
}
