import type { GameId, Outline } from '../../base/generated/party';
import type { LiveTable } from '../connection/state';

/** How long a finished game is left up, even if the server has cleared its table. */
export const CELEBRATION_MS = 5000;
/** How long a game in progress is shown before another may have its place. */
export const TURN_MS = 12_000;
/** A place stays free for this long before the other boards grow into it. */
export const VACANCY_MS = 10_000;

/** A table that could be shown. */
export interface Candidate extends Outline {
  /** It comes once the table is followed, as every finished one is. */
  whole?: LiveTable;
}

/** A place for one board. */
export interface Spot {
  table: Candidate | null;
  /** When it got this game, or fell free. */
  since: number;
  /** When its game was first shown as over. */
  ended: number | null;
}

export interface Lineup {
  spots: Spot[];
  /** When each game was last in a spot, or else first heard of. */
  seen: Map<GameId, number>;
  celebrated: Set<GameId>;
}

export interface Offerings {
  tables: Candidate[];
  /** The most spots that fit. */
  most: number;
  /** Whether a game is played on this very screen, and so must be on it. */
  isPlayedHere(table: Candidate): boolean;
}

export const NO_LINEUP: Lineup = { spots: [], seen: new Map(), celebrated: new Set() };

/** A table's claim to a spot. A live one adds its tension, and the seconds that it has waited. */
const WORTH = {
  playedHere: 3e6,
  tensest: 2e6,
  justWon: 1e6,
  live: 2,
  called: 1,
  over: 0,
  free: -1,
};

export function isCelebrating({ ended }: Spot, now: number): boolean {
  return ended !== null && now - ended < CELEBRATION_MS;
}

function spotFor(table: Candidate | null, now: number): Spot {
  return { table, since: now, ended: table?.ending ? now : null };
}

/** The spot with the news from its table. */
function follow(spot: Spot, tables: Candidate[], now: number): Spot {
  if (!spot.table) return { ...spot };
  const table = tables.find(({ id }) => id === spot.table?.id) ?? null;
  if (table?.game === spot.table.game) {
    return { ...spot, table, ended: table.ending ? (spot.ended ?? now) : null };
  }
  return isCelebrating(spot, now) ? { ...spot } : spotFor(table, now);
}

/**
 * Chooses the boards to show. A board never changes its place, and gives it up only once it has had
 * its turn. The tensest game stays, each win is brought forward, and the rest rotate.
 */
export function nextLineup(before: Lineup, offerings: Offerings, now: number): Lineup {
  const { tables, most, isPlayedHere } = offerings;
  const seen = new Map(tables.map(({ game }) => [game, before.seen.get(game) ?? now]));
  const celebrated = new Set([...before.celebrated].filter((game) => seen.has(game)));
  const spots = before.spots
    .map((spot) => follow(spot, tables, now))
    .filter(({ table, since }) => table || now - since < VACANCY_MS)
    .slice(0, most);
  while (spots.length < Math.min(most, tables.length)) spots.push(spotFor(null, now));

  const isShown = ({ id }: Candidate): boolean => spots.some(({ table }) => table?.id === id);
  // With a single spot, the tensest game would keep all the others out.
  const [tensest] = tables
    .filter(({ ending, tension = 0 }) => most > 1 && !ending && tension > 0)
    .sort((a, b) => (b.tension ?? 0) - (a.tension ?? 0) || Number(isShown(b)) - Number(isShown(a)));

  function noteShown(): void {
    for (const { table } of spots) {
      if (table) seen.set(table.game, now);
      if (table?.ending) celebrated.add(table.game);
    }
  }

  function worthOf(table: Candidate | null): number {
    if (!table) return WORTH.free;
    const { game, ending, ready, tension = 0, whole } = table;
    const isNews = whole?.view.goal && !celebrated.has(game) && whole.pace?.rest?.left !== 0;
    if (ending) return isNews ? WORTH.justWon : WORTH.over;
    if (isPlayedHere(table)) return WORTH.playedHere;
    if (ready) return WORTH.called;
    if (table === tensest) return WORTH.tensest;
    return WORTH.live + tension + (now - (seen.get(game) ?? now)) / 1000;
  }

  function mayYield(spot: Spot, worth: number): boolean {
    if (isCelebrating(spot, now) || worth <= worthOf(spot.table)) return false;
    const isUnwatched = !spot.table || spot.table.ending || spot.since === now;
    if (isUnwatched || worth === WORTH.playedHere) return true;
    const isHurried = worth === WORTH.justWon || spot.table?.ready;
    return now - spot.since >= (isHurried ? TURN_MS / 3 : TURN_MS);
  }

  noteShown();
  const unshown = tables.filter((table) => !isShown(table));
  for (const table of unshown.sort((a, b) => worthOf(b) - worthOf(a))) {
    const [weakest] = spots
      .filter((spot) => mayYield(spot, worthOf(table)))
      .sort((a, b) => worthOf(a.table) - worthOf(b.table));
    if (!weakest) continue;
    const isRotation = weakest.table && worthOf(weakest.table) >= WORTH.live;
    spots[spots.indexOf(weakest)] = spotFor(table, now);
    // The other boards get a fresh half turn, so that the eye always has one to rest on.
    if (!isRotation) continue;
    for (const spot of spots) spot.since = Math.max(spot.since, now - TURN_MS / 2);
  }
  noteShown();
  return { spots, seen, celebrated };
}
