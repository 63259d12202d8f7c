import { useLayoutEffect } from 'preact/hooks';
import type { RoomView } from '../../base/generated/party';
import { keepGame } from '../../game/record/earlier';
import { movesOf, type Played } from '../../game/record/played';
import type { Connection } from '../connection/connection';
import { keysFor, updateKeys } from '../connection/keys';
import type { LiveTable } from '../connection/state';
import { lastTable, looksAt, namesAt } from '../visit/guests';

export function playedAt(room: RoomView, table: LiveTable): Played {
  return {
    game: { rules: table.view.rules, moves: movesOf(table.plies) },
    names: namesAt(room, table),
    starter: looksAt(table).x,
    ending: table.ending,
  };
}

/** Puts each game that this guest finishes among the browser's earlier games, once. */
export function useKeptGames(connection: Connection): void {
  useLayoutEffect(() => {
    // Not in a render, which could skip a result that the next game follows at once.
    function keepFinished(): void {
      const state = connection.state.get();
      const table = state && lastTable(state.tables, state.you.guest);
      if (!table?.ending || !state || table.at.game <= keysFor(state.room.code).kept) return;
      updateKeys(state.room.code, { kept: table.at.game });
      keepGame(playedAt(state.room, table));
    }
    keepFinished();
    return connection.state.subscribe(keepFinished);
  }, [connection]);
}
