import { useRef } from 'preact/hooks';
import type { Connection } from '../connection/connection';
import { useFollowing } from '../connection/useFollowing';
import { sidesPlayedHere } from '../visit/sides-played';
import type { Visit } from '../visit/visit';
import { type Lineup, NO_LINEUP, nextLineup, type Spot } from './featuring';
import { stagingOf } from './formats';
import { useBeat } from './pages';

const MOST_BOARDS = 3;
/** A bracket takes the room of one board. */
const MOST_BESIDE_BRACKET = 2;
const RETHINK_MS = 1000;

/** A moment of the room, with the boards chosen for it. Each of them has its whole table. */
export interface Scene {
  visit: Visit;
  spots: Spot[];
  now: number;
}

export function isInPlay({ room, outlines }: Visit): boolean {
  return room.party.phase !== 'over' && (room.party.paced || outlines.length > 0);
}

export function mostBoards({ room }: Visit): number {
  return stagingOf(room).layout === 'with-bracket' ? MOST_BESIDE_BRACKET : MOST_BOARDS;
}

function lineupFor(visit: Visit, before: Lineup, now: number): Lineup {
  const tables = visit.outlines.map((outline) => ({
    ...outline,
    whole: visit.tables.find(({ id }) => id === outline.id),
  }));
  const most = mostBoards(visit);
  return nextLineup(
    before,
    { tables, most, isPlayedHere: (table) => sidesPlayedHere(visit, table).length > 0 },
    now,
  );
}

/** Chooses the boards and follows them. While one is on its way, the last scene stays up. */
export function useScene(connection: Connection, visit: Visit | null): Scene | null {
  const party = visit && isInPlay(visit) ? visit.room.party.number : null;
  const last = useRef({ party, lineup: NO_LINEUP, scene: null as Scene | null }).current;
  useBeat(RETHINK_MS, party !== null);
  const now = performance.now();
  const before = party === last.party ? last.lineup : NO_LINEUP;
  last.lineup = visit && party !== null ? lineupFor(visit, before, now) : NO_LINEUP;
  last.party = party;

  const { spots } = last.lineup;
  const shown = spots.flatMap(({ table }) => table ?? []);
  useFollowing(
    connection,
    shown.map(({ id }) => id),
    true,
  );
  if (visit && shown.every(({ whole }) => whole)) last.scene = { visit, spots, now };
  return last.scene;
}
