import { useRef } from 'preact/hooks';
import type { GameId } from '../../base/generated/party';
import type { LiveTable } from '../connection/state';
import { useFollowing } from '../connection/useFollowing';
import { useVisit } from '../visit/visit';

/** Long enough for a game to wait out another's result and replay. */
const KEPT_MS = 20_000;

/** Every table's game, and the finished ones whose tables have just moved on, or that are `shown`. */
export function useGames(now: number, shown: GameId | undefined): LiveTable[] {
  const { outlines, tables, limits, connection } = useVisit();
  const finished = useRef(new Map<GameId, { table: LiveTable; seen: number }>()).current;
  // Tables yet to open are asked for too, so that each comes whole from its first moment.
  const length = Math.max(Math.ceil(limits.guests / 2), ...outlines.map(({ id }) => id));
  useFollowing(
    connection,
    Array.from({ length }, (_, at) => at + 1),
  );

  for (const table of tables) if (table.ending) finished.set(table.at.game, { table, seen: now });
  for (const [game, { seen }] of finished) {
    if (now - seen > KEPT_MS && game !== shown) finished.delete(game);
  }
  const ended = [...finished.values()].map(({ table }) => table);
  return [...tables.filter(({ ending }) => !ending), ...ended];
}
