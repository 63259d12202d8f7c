import { useLayoutEffect } from 'preact/hooks';
import { dayAt } from '../../base/days';
import type { GuestId, RoomView } from '../../base/generated/party';
import { opponent } from '../../game/board/geometry';
import { keepOwnGame } from '../../game/progress/own-games';
import { keepGame } from '../../game/record/earlier';
import { movesOf, type Played } from '../../game/record/played';
import type { Connection } from '../connection/connection';
import { keysFor, updateKeys } from '../connection/keys';
import type { LiveTable } from '../connection/state';
import { guestIn, isTeam, lastTable, looksAt, namesAt, sideAt } from '../visit/guests';

export function playedAt(room: RoomView, table: LiveTable): Played {
  return {
    game: { rules: table.view.rules, moves: movesOf(table.plies) },
    names: namesAt(room, table),
    starter: looksAt(table).x,
    ending: table.ending,
  };
}

/** It is appraised after the party. It is never rated, as a room may give either player help. */
function keepInHistory(room: RoomView, table: LiveTable, guest: GuestId | null): void {
  const side = sideAt(table, guest);
  const rival = side && table.seats[opponent(side)];
  if (!side || !rival || isTeam(rival) || table.plies.length === 0) return;
  const level = typeof rival === 'object' ? rival.bot : guestIn(room, rival)?.bot;
  keepOwnGame({
    // A code is used again once its room is gone.
    id: `room-${room.code}-${table.at.game}-${dayAt(Date.now())}`,
    played: playedAt(room, table),
    side,
    opponent: level ? { kind: 'bot', level } : null,
    counts: false,
  });
}

/** Puts each game that this guest finishes among the browser's earlier and own games, once. */
export function useKeptGames(connection: Connection): void {
  useLayoutEffect(() => {
    // Not in a render, which could skip a result that the next game follows at once.
    function keepFinished(): void {
      const state = connection.state.get();
      const table = state && lastTable(state.tables, state.you.guest);
      if (!table?.ending || !state || table.at.game <= keysFor(state.room.code).kept) return;
      updateKeys(state.room.code, { kept: table.at.game });
      keepGame(playedAt(state.room, table));
      keepInHistory(state.room, table, state.you.guest);
    }
    keepFinished();
    return connection.state.subscribe(keepFinished);
  }, [connection]);
}
