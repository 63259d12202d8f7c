import { dayAt } from '../../base/days';
import type {
  Appraisal,
  Encounter,
  FacedThreat,
  Grade,
  Opponent,
} from '../../base/generated/engine';
import type { Side } from '../../base/generated/rules';
import {
  type Check,
  isCount,
  isFlag,
  isText,
  listOf,
  oneOf,
  optional,
  orNull,
  shaped,
  wholeBetween,
} from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { endingIn } from '../record/links';
import { isCalledOff } from '../table/describe';
import { isFamily, isGrade, isLevel, isRating, isStrength } from './checks';
import { type Book, type Bounds, bounded, type Dropped, type Entry, LATEST_TIME } from './ledger';
import { RECENT } from './standing';

export interface OwnGame extends Entry {
  /** The game, as the query of its link. */
  query: string;
  side: Side;
  /** `null` is a person. */
  opponent: Opponent | null;
  /** Whether it may be rated. */
  counts: boolean;
  appraisal?: Omit<Appraisal, 'drills'>;
  /** The engine has refused it, so it has no appraisal and no rating. */
  isDamaged?: boolean;
}

export interface PuzzleResult extends Entry {
  grade: Grade;
  solved: boolean;
}

// Safari may give a site as few as 2.6 million letters, and a party on one phone needs its share.
export const MOST_GAMES: Bounds = { entries: 2000, letters: 1_500_000 };
export const MOST_PUZZLES: Bounds = { entries: 500, letters: 125_000 };

const isOrder = wholeBetween(0, 2 * LATEST_TIME);
const isPly = wholeBetween(0, 99_999);
const ENTRY = {
  id: isText,
  time: wholeBetween(0, LATEST_TIME),
  order: optional(isOrder),
  rating: optional(isRating),
};
const isDropped = orNull(shaped<Dropped>({ order: isOrder, rating: orNull(isRating) }));
const isBot = shaped({ kind: oneOf('bot'), level: isLevel });
const isPeer = shaped({ kind: oneOf('peer'), strength: optional(isStrength) });
const isOpponent: Check<Opponent> = (value): value is Opponent => isBot(value) || isPeer(value);

export const isOwnGame = shaped<OwnGame>({
  ...ENTRY,
  query: isText,
  side: oneOf('x', 'o'),
  opponent: orNull(isOpponent),
  counts: isFlag,
  appraisal: optional(
    shaped({
      choices: isCount,
      slips: listOf(isPly),
      threats: listOf(shaped<FacedThreat>({ ply: isPly, shape: isFamily, blocked: isFlag })),
      lost: isFlag,
    }),
  ),
  isDamaged: optional(isFlag),
});

/** The games in which this browser's person is known to have played, the oldest first. */
export const ownGames = stored<{ games: OwnGame[]; dropped: Dropped | null }>({
  name: 'history',
  check: shaped({ games: listOf(isOwnGame), dropped: isDropped }),
  fresh: { games: [], dropped: null },
});

/** The first try at each puzzle, the oldest first. */
export const puzzleResults = stored<{ results: PuzzleResult[]; dropped: Dropped | null }>({
  name: 'puzzle-results',
  check: shaped({
    results: listOf(shaped<PuzzleResult>({ ...ENTRY, grade: isGrade, solved: isFlag })),
    dropped: isDropped,
  }),
  fresh: { results: [], dropped: null },
});

/** The games that the standing's tallies are of. */
export function recentGames(games: OwnGame[]): OwnGame[] {
  return games.filter(({ appraisal }) => appraisal).slice(-RECENT);
}

export function hasEnded({ query }: OwnGame): boolean {
  return Boolean(endingIn(new URLSearchParams(query)));
}

function scoreIn({ query, side, appraisal }: OwnGame): Encounter['score'] | null | undefined {
  const ending = endingIn(new URLSearchParams(query));
  if (!ending) return appraisal && (appraisal.lost ? 'loss' : null);
  if (ending.outcome.result === 'draw') return isCalledOff(ending) ? null : 'draw';
  return ending.outcome.winner === side ? 'win' : 'loss';
}

export const gameBook: Book<OwnGame> = {
  read() {
    ownGames.refresh();
    const { games, dropped } = ownGames.get();
    return { entries: games, dropped };
  },
  write(ledger) {
    const { entries, dropped } = bounded(ledger, MOST_GAMES);
    ownGames.set({ games: entries, dropped });
  },
  encounterIn(game) {
    const { opponent, side, counts, isDamaged, time } = game;
    if (!opponent || !counts || isDamaged) return null;
    const score = scoreIn(game);
    return score && { opponent, side, score, day: dayAt(time) };
  },
};

export const puzzleBook: Book<PuzzleResult> = {
  read() {
    puzzleResults.refresh();
    const { results, dropped } = puzzleResults.get();
    return { entries: results, dropped };
  },
  write(ledger) {
    const { entries, dropped } = bounded(ledger, MOST_PUZZLES);
    puzzleResults.set({ results: entries, dropped });
  },
  encounterIn: ({ grade, solved, time }) => ({
    opponent: { kind: 'puzzle', grade },
    score: solved ? 'win' : 'loss',
    day: dayAt(time),
  }),
};
