import type { Opponent } from '../../base/generated/engine';
import type { Side } from '../../base/generated/rules';
import { fromQuery, toQuery } from '../record/links';
import type { Played } from '../record/played';
import { gameBook, hasEnded, isOwnGame, type OwnGame } from './history';
import { stampAfter, unratedFrom } from './ledger';
import { updateStanding } from './standing';

export interface GameToRecord {
  id: string;
  played: Played;
  side: Side;
  opponent: Opponent | null;
  counts: boolean;
}

/** Without the names, which change with the language. */
export function playIn({ query, side }: OwnGame): string {
  const played = fromQuery(new URLSearchParams(query));
  return JSON.stringify([side, played?.game, played?.ending]);
}

const termsOf = ({ opponent, counts }: OwnGame): string => JSON.stringify([opponent, counts]);

/** Adds a game to the history, or replaces that of its id. It says whether anything has changed. */
export function keepOwnGame({ played, ...told }: GameToRecord): boolean {
  const ledger = gameBook.read();
  const at = ledger.entries.findIndex(({ id }) => id === told.id);
  const known = ledger.entries[at];
  const stamp = known ? { time: known.time, order: known.order } : stampAfter(ledger, Date.now());
  const game: OwnGame = { ...told, ...stamp, query: toQuery(played) };
  // One entry that cannot be read back would have the whole history set aside.
  if (!isOwnGame(game)) return false;
  // It was finished on another device, and is now being left on this one.
  if (known && hasEnded(known) && !hasEnded(game)) return false;
  if (known && playIn(known) === playIn(game)) {
    if (termsOf(known) === termsOf(game)) return false;
    game.appraisal = known.appraisal;
  }
  const entries = known
    ? unratedFrom(ledger.entries, at).map((other, place) => (place === at ? game : other))
    : [...ledger.entries, game];
  updateStanding({ isBehind: true });
  gameBook.write({ ...ledger, entries });
  return true;
}

/** It says whether there was such a game. */
export function removeOwnGame(id: string): boolean {
  const ledger = gameBook.read();
  const at = ledger.entries.findIndex((game) => game.id === id);
  if (at < 0) return false;
  const entries = unratedFrom(ledger.entries, at).filter((game) => game.id !== id);
  updateStanding({ isBehind: true });
  gameBook.write({ ...ledger, entries });
  return true;
}
