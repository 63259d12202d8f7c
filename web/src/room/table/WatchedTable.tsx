import type { VNode } from 'preact';
import { MoreButton, RulesButton } from '../../game/table/buttons';
import { t } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { mayPick, Picks } from '../party/Picks';
import { Reactions } from '../party/Reactions';
import { ReturnButton } from '../party/ReturnButton';
import { situationOf } from '../party/situation';
import { useVisit } from '../visit/visit';
import { LobbyButton } from './LobbyButton';
import { spectatorPrompt } from './prompt';
import { RoomTable } from './RoomTable';
import type { Slots } from './slots';

/** A game for somebody who touches nothing on its board. */
export function WatchedTable({ table, slots }: { table: LiveTable; slots?: Slots }): VNode {
  const visit = useVisit();
  const { room, me } = visit;
  const { headline, hint } = spectatorPrompt(room, table);
  const isParty = me && room.party.paced;
  const pastime = mayPick(visit, table) ? <Picks table={table} /> : <Reactions />;
  return (
    <RoomTable
      table={table}
      slots={slots}
      headline={headline}
      hint={hint ?? (isParty ? situationOf(visit).headline : t('game.watching'))}
      actions={
        slots?.actions ??
        (isParty ? (
          <div class="row pastimes">
            {me.away ? <ReturnButton /> : pastime}
            <LobbyButton />
          </div>
        ) : (
          <div class="row">
            <LobbyButton />
            <RulesButton />
            <MoreButton />
          </div>
        ))
      }
    />
  );
}
