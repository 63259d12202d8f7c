import type { VNode } from 'preact';
import type { TableView } from '../../base/generated/party';
import { SIDES } from '../../game/board/geometry';
import { Piece } from '../../ui/Piece';
import { t } from '../../words/party';
import { looksAt, shortNameOf, sideAt } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import './party.css';

export function mayPick({ room, me }: Visit, table: TableView): boolean {
  const hasPicks = room.format.kind === 'winner_stays' || room.format.kind === 'tournament';
  const isEarly = !table.ending && table.at.ply < table.pick_until;
  return hasPicks && isEarly && me !== undefined && !sideAt(table, me.id);
}

/** Picks the winner of a game that others play. */
export function Picks({ table }: { table: TableView }): VNode {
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
          {t('pick.side', { name: shortNameOf(room, table.players[side]) })}
        </button>
      ))}
    </fieldset>
  );
}
