import { useRef } from 'preact/hooks';
import type { GameId } from '../../base/generated/party';
import { useDrama } from '../commentary/useCommentary';
import { type Said, useRemark } from '../commentary/useRemark';
import type { LiveTable } from '../connection/state';
import { sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { type Act, direct, latestUnshown, NO_DIRECTION } from './director/direct';
import { prospectAt } from './director/prospect';
import { useBeat } from './pages';
import { useGames } from './useGames';

const RETHINK_MS = 500;
/** Each move costs the engine a question. More tables than this offer choice enough without. */
const MOST_WEIGHED = 8;

/** The game on the board, which may have left its table. */
export interface Featured extends Said {
  table: LiveTable;
  act: Act;
}

export interface Show {
  featured: Featured | undefined;
  /** A game that has just ended out of sight. */
  elsewhere: LiveTable | undefined;
}

/** What the screen shows of one party at this moment. */
export function useShow(): Show {
  const visit = useVisit();
  const { room, outlines, tables } = visit;
  const last = useRef({ direction: NO_DIRECTION, isSpeaking: false }).current;
  const now = useTime(room.party.phase !== 'paused');
  const games = useGames(now, last.direction.shot?.game);
  const live = tables.filter(({ ending, at }) => !ending && at.ply > 0);
  const drama = useDrama(live.length > 1 && live.length <= MOST_WEIGHED ? live : []);

  // The tables come a moment after the room.
  if (last.direction.memory || tables.length === outlines.length) {
    const prospects = games.map((table) =>
      prospectAt(room, table, {
        isPlayedHere: sidesPlayedHere(visit, table).length > 0,
        drama: drama.get(table.at.game) ?? 0,
      }),
    );
    last.direction = direct(last.direction, { prospects, isSpeaking: last.isSpeaking }, now);
  }

  const { shot } = last.direction;
  useBeat(RETHINK_MS, tables.length > 0 || (shot !== null && shot.act !== 'after'));
  const tableOf = (game?: GameId): LiveTable | undefined =>
    games.find(({ at }) => at.game === game);
  const table = tableOf(shot?.game);
  const said = useRemark(table);
  last.isSpeaking = said.remark !== undefined;
  return {
    featured: shot && table ? { ...said, table, act: shot.act } : undefined,
    elsewhere: tableOf(latestUnshown(last.direction, now)),
  };
}

/** The milliseconds for which it has been running. */
function useTime(isRunning: boolean): number {
  const watch = useRef({ time: 0, read: 0, isRunning: false }).current;
  const read = performance.now();
  if (watch.isRunning) watch.time += read - watch.read;
  Object.assign(watch, { read, isRunning });
  return watch.time;
}
