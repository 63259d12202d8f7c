import type { VNode } from 'preact';
import { AfterGame } from '../../game/menu/AfterGame';
import { titleUnder } from '../../game/rules/house-rules';
import { MoreButton, RulesButton } from '../../game/table/buttons';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { playedAt } from '../table/useKeptGames';
import { WatchedTable } from '../table/WatchedTable';
import { shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { InviteLink } from './leaving';
import { calmSeats } from './seats';

/** A pair's game for a third person. */
export function OnlookersTable({ table }: { table: LiveTable }): VNode {
  const { room } = useVisit();
  const [x = '', o = ''] = room.guests.map(({ id }) => shortNameOf(room, id));
  return (
    <WatchedTable
      table={table}
      slots={{
        title: titleUnder(t('table.watched', { x, o }), table.view.rules),
        hint: words('game.watching'),
        seats: (usual) => calmSeats(room, table, usual),
        actions: (
          <div class="row">
            <RulesButton />
            <MoreButton />
          </div>
        ),
        afterGame: (
          <AfterGame played={playedAt(room, table)}>
            <InviteLink />
          </AfterGame>
        ),
        between: false,
      }}
    />
  );
}
