import { ask } from '../../base/engine/ask';
import type { Encounter, Rating } from '../../base/generated/engine';
import { type Book, type Entry, type Ledger, lastRating, unrated } from './ledger';

/** Keeps a request well within the server's limit. */
const AT_ONCE = 1000;

/** The ratings after each of these, or `null` if the engine gives none. */
async function ratingsAfter(from: Rating | null, results: Encounter[]): Promise<Rating[] | null> {
  const ratings: Rating[] = [];
  for (let at = 0; at < results.length; at += AT_ONCE) {
    const question = {
      from: ratings[at - 1] ?? from ?? undefined,
      results: results.slice(at, at + AT_ONCE),
    };
    const rated = (await ask('rate', question))?.answer;
    if (!rated) return null;
    ratings.push(...rated.ratings);
  }
  return ratings;
}

/** Where the first rating is missing, or -1. */
export function firstUnrated<T extends Entry>(book: Book<T>, { entries }: Ledger<T>): number {
  return entries.findIndex((entry) => !entry.rating && book.encounterIn(entry) !== null);
}

/** Works out the ratings from the first that is missing, as far as the results are known. */
export async function rate<T extends Entry>(book: Book<T>): Promise<void> {
  const ledger = book.read();
  const first = firstUnrated(book, ledger);
  if (first < 0) return;
  const [before, rest] = [ledger.entries.slice(0, first), ledger.entries.slice(first)];
  const results = new Map<T, Encounter>();
  for (const entry of rest) {
    const encounter = book.encounterIn(entry);
    if (encounter === undefined) break;
    if (encounter) results.set(entry, encounter);
  }
  const from = lastRating({ ...ledger, entries: before });
  const ratings = await ratingsAfter(from, [...results.values()]);
  if (!ratings?.length) return;
  if (book.read().entries !== ledger.entries) return rate(book);
  const after = rest.map((entry) =>
    results.has(entry) ? { ...entry, rating: ratings.shift() } : unrated(entry),
  );
  book.write({ ...ledger, entries: [...before, ...after] });
}
