// Every store is in one of these two lists, and a test holds that.

import { settings } from '../../base/storage/settings';
import type { Stored } from '../../base/storage/stored';
import { drills } from '../../game/progress/drills';
import { ownGames, puzzleResults } from '../../game/progress/history';
import { mergedGames, mergedResults } from '../../game/progress/merging';
import { practice } from '../../game/progress/practice';
import { earlier, MOST_EARLIER } from '../../game/record/earlier';
import { mergePuzzles } from '../../learn/puzzles/merging';
import { progress as puzzles } from '../../learn/puzzles/progress';
import { allTicks, solvedOn } from '../../learn/puzzles/ticks';
import { progress as tutorial } from '../../learn/tutorial/progress';
import { match } from '../../play/bots/match';
import { MOST_REMEMBERED, remembered } from '../../play/by-link/summary';
import { series } from '../../play/two-players/series';
import { visits } from '../../room/connection/keys';
import { type KeptCard, keptCards, MOST_CARDS } from '../../room/finale/cards';
import { draft, kept } from '../../room/one-phone/keeper/kept';
import { picked } from '../../words/picked';
import { type Entry, entry } from './entry';
import { flawInDrills, flawInMatch, flawInParty } from './flaws';
import { mergedDrills, mergedMatch, mergedPractice, mergedSeries, newestOfBoth } from './merges';

/** The names of the stores that are worked out from the others, or mean nothing elsewhere. */
export const LEFT_OUT = ['standing', 'series-end', 'current-room', 'pairs', 'rush', 'strangers'];

/** A choice that was made on this device stands. */
function preference<T extends object>(store: Stored<T>): Entry {
  return entry(store, { merge: (own, other) => (own === store.format.fresh ? other : own) });
}

const nameOfCard = ({ code, party }: KeptCard): string => `${code} ${party}`;

export const PARTY = entry(kept, {
  // Undo's checkpoints are most of its size, and of use only at the table.
  withheld: { steps: [] },
  flawIn: flawInParty,
  merge: (own, other) => (other.saved && !own.saved ? other : own),
});

const HISTORY = entry(ownGames, {
  merge(own, other) {
    const { entries, dropped } = mergedGames(
      { entries: own.games, dropped: own.dropped },
      { entries: other.games, dropped: other.dropped },
    );
    return { games: entries, dropped };
  },
  things: ({ games }) => ({ games: games.map(({ query }) => query) }),
});

export const ENTRIES: Entry[] = [
  HISTORY,
  entry(earlier, {
    merge: (own, other) => ({
      games: newestOfBoth(
        own.games,
        other.games,
        ({ id, time, query }) => id ?? `${time} ${query}`,
        ({ time }) => time,
      ).slice(0, MOST_EARLIER),
    }),
    things: ({ games }) => ({ games: games.map(({ query }) => query) }),
  }),
  entry(puzzleResults, {
    merge(own, other) {
      const { entries, dropped } = mergedResults(
        { entries: own.results, dropped: own.dropped },
        { entries: other.results, dropped: other.dropped },
      );
      return { results: entries, dropped };
    },
  }),
  entry(puzzles, {
    merge: (own, other) => mergePuzzles(own === puzzles.format.fresh ? other : own, other),
    things: ({ months }) => ({
      days: allTicks(months).flatMap(([date]) => (solvedOn(months, date).length > 0 ? date : [])),
    }),
  }),
  entry(drills, {
    withheld: { answers: [] },
    flawIn: flawInDrills,
    merge: (own, other) => ({ drills: mergedDrills(own.drills, other.drills) }),
    things: (value) => ({ drills: value.drills.map(({ key }) => key) }),
  }),
  entry(practice, { merge: (own, other) => ({ days: mergedPractice(own.days, other.days) }) }),
  entry(keptCards, {
    merge: (own, other) => ({
      cards: newestOfBoth(own.cards, other.cards, nameOfCard, ({ card }) => card.time).slice(
        0,
        MOST_CARDS,
      ),
    }),
    things: ({ cards }) => ({ cards: cards.map(nameOfCard) }),
  }),
  entry(match, {
    flawIn: flawInMatch,
    merge: (own, other, file) => mergedMatch(own, other, file?.get(HISTORY)),
  }),
  entry(series, { merge: mergedSeries }),
  entry(remembered, {
    merge: (own, other) => ({
      games: [...own.games, ...other.games]
        .sort((a, b) => b.time - a.time)
        .filter(({ id }, at, all) => all.findIndex((game) => game.id === id) === at)
        .slice(0, MOST_REMEMBERED),
    }),
  }),
  PARTY,
  // A room's token is a seat in it, and its host key is the room.
  entry(visits, {
    withheld: { rooms: [] },
    merge: (own, other) => ({ name: own.name || other.name }),
  }),
  entry(tutorial, { merge: (own, other) => ({ step: Math.max(own.step, other.step) }) }),
  preference(draft),
  preference(settings),
  preference(picked),
];

/** What each entry holds now, whatever another tab has just done. */
export function currentValues(): Map<Entry, object> {
  for (const { store } of ENTRIES) store.refresh();
  return new Map(ENTRIES.map((it) => [it, it.store.get()]));
}
