import { hasEnded, MOST_GAMES, MOST_PUZZLES, type OwnGame, type PuzzleResult } from './history';
import { type Bounds, bounded, type Entry, LATEST_TIME, type Ledger, orderOf } from './ledger';

/** What happened, without what the engine has made of it. */
function factsOf(entry: Entry): string {
  const verdicts = { rating: undefined, appraisal: undefined, isDamaged: undefined };
  const facts = Object.entries({ ...entry, ...verdicts }).filter(([, fact]) => fact !== undefined);
  return JSON.stringify(facts.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function compare(a: Entry, b: Entry): number {
  return orderOf(a) - orderOf(b) || Number(a.id > b.id) - Number(a.id < b.id);
}

/** A ledger's entries as far as the merged one has the same, and so the same ratings. */
function sharedStart({ entries, dropped }: Ledger<Entry>, merged: Ledger<Entry>): Entry[] {
  if (dropped?.order !== merged.dropped?.order) return [];
  const facts = merged.entries.map(factsOf);
  const parting = entries.findIndex((entry, at) => factsOf(entry) !== facts[at]);
  return parting < 0 ? entries : entries.slice(0, parting);
}

/**
 * The entries of two ledgers, each once. It comes to the same whichever of them is `own`, and it is
 * `own` itself if the other adds nothing. Of two with one id, that of higher `rank` stands.
 */
function mergedLedgers<T extends Entry>(
  own: Ledger<T>,
  other: Ledger<T>,
  most: Bounds,
  rank: (entry: T) => number,
): Ledger<T> {
  const byId = new Map(own.entries.map((entry) => [entry.id, entry]));
  const outranks = (a: T, b: T): boolean =>
    rank(a) === rank(b) ? factsOf(a) > factsOf(b) : rank(a) > rank(b);
  const since = own.dropped?.order ?? -1;
  let isChanged = false;
  for (const entry of other.entries) {
    const known = byId.get(entry.id);
    if (orderOf(entry) <= since || (known && !outranks(entry, known))) continue;
    byId.set(entry.id, entry);
    isChanged = true;
  }
  if (!isChanged) return own;

  const all = [...byId.values()].sort(compare);
  // The other's start is taken only if it costs no entry that there is room for.
  const oldest = bounded({ entries: all, dropped: null }, most).entries[0];
  const start = other.dropped?.order ?? -1;
  const dropped = start > since && oldest && start < orderOf(oldest) ? other.dropped : own.dropped;
  const entries = all.filter((entry) => orderOf(entry) > (dropped?.order ?? -1));

  const merged = { entries, dropped };
  // A file's ratings are not taken on trust, since the engine can work them out again.
  const shared = sharedStart(own, merged);
  const rated = entries.map((entry, at) => ({ ...entry, rating: shared[at]?.rating }));
  return bounded({ entries: rated, dropped }, most);
}

/**
 * A game has two versions if it went on on two devices, or was taken back. One that has ended stands
 * before one that was left, and then the later or unrated one.
 */
export function mergedGames(own: Ledger<OwnGame>, other: Ledger<OwnGame>): Ledger<OwnGame> {
  const rank = (game: OwnGame): number =>
    (hasEnded(game) ? 5 * LATEST_TIME : 0) + 2 * orderOf(game) + Number(!game.counts);
  return mergedLedgers(own, other, MOST_GAMES, rank);
}

/** The first try at a puzzle stands, on whichever device it was. */
export function mergedResults(
  own: Ledger<PuzzleResult>,
  other: Ledger<PuzzleResult>,
): Ledger<PuzzleResult> {
  return mergedLedgers(own, other, MOST_PUZZLES, (result) => -orderOf(result));
}
