// The game of guests with no phone that waits for this device.

import type { VNode } from 'preact';
import { t } from '../../words/party';
import type { LiveTable, RoomState } from '../connection/state';
import { namesAt, sideAt } from '../visit/guests';
import { tableLink } from '../visit/places';
import { sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { GuestLine } from '../widgets/GuestName';

export function tableToLend(state: RoomState): LiveTable | undefined {
  return state.tables.find(
    (it) => !it.ending && !sideAt(it, state.you.guest) && sidesPlayedHere(state, it).length > 0,
  );
}

export function LendButton({ table }: { table: LiveTable }): VNode {
  const { room } = useVisit();
  return (
    <a class="button primary" href={tableLink(room.code, table.id)}>
      <GuestLine text={t('tables.playHere', namesAt(room, table))} />
    </a>
  );
}
