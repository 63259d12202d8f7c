// How what a file has joins what is here. Nothing that is under way here is replaced.

import type { Drill } from '../../base/generated/engine';
import { BOTS } from '../../game/bots/levels';
import { type OwnGame, ownGames } from '../../game/progress/history';
import { orderOf } from '../../game/progress/ledger';
import { MOST_PRACTICE_DAYS, type PracticeDay } from '../../game/progress/practice';
import { endingIn } from '../../game/record/links';
import {
  emptyBoard,
  hasBegun,
  idOf,
  isMatchId,
  type Match,
  match,
  tallyWith,
} from '../../play/bots/match';
import { added, NO_SCORES, resultFor, type Score, type Tally } from '../../play/bots/scores';
import type { Series } from '../../play/two-players/series';

/** Room for all that two devices can have. The engine cuts the list when it next schedules. */
export const MOST_DRILLS = 320;

/** Two lists that have the newest first, as one in which each keeps its order. */
export function newestOfBoth<T>(
  own: T[],
  other: T[],
  nameOf: (item: T) => string,
  timeOf: (item: T) => number,
): T[] {
  const known = new Set(own.map(nameOf));
  const news = other.filter((item) => !known.has(nameOf(item)) && known.add(nameOf(item)));
  const merged: T[] = [];
  for (const item of own) {
    while (news[0] && timeOf(news[0]) > timeOf(item)) merged.push(...news.splice(0, 1));
    merged.push(item);
  }
  return [...merged, ...news];
}

/** A drill on both devices goes on from where it has been answered more. */
export function mergedDrills(own: Drill[], other: Drill[]): Drill[] {
  const theirs = new Map(other.map((drill) => [drill.key, drill]));
  const kept = own.map((drill) => {
    const twin = theirs.get(drill.key);
    theirs.delete(drill.key);
    return twin && twin.shown > drill.shown ? twin : drill;
  });
  return [...theirs.values(), ...kept].slice(-MOST_DRILLS);
}

export function mergedPractice(own: PracticeDay[], other: PracticeDay[]): PracticeDay[] {
  const days = new Map(own.map((day) => [day.day, day]));
  for (const day of other) {
    if (day.answered > (days.get(day.day)?.answered ?? 0)) days.set(day.day, day);
  }
  return [...days.values()].sort((a, b) => a.day - b.day).slice(-MOST_PRACTICE_DAYS);
}

/** Two series may be between other people, so they are never added up. */
export function mergedSeries(own: Series, other: Series): Series {
  const isUsed = ({ moves, score }: Series): boolean =>
    moves.length + score.gold + score.blue + score.draws > 0;
  return isUsed(other) && !isUsed(own) ? other : own;
}

/** The results of the games at the bots' table that a file's history has, and this device lacks. */
function newResults(games: OwnGame[]): Tally {
  const { games: own, dropped } = ownGames.get();
  const known = new Set(own.map(({ id }) => id));
  let tally: Tally = { scores: NO_SCORES, losing: 0 };
  for (const game of games) {
    const { id, opponent, side, query } = game;
    const isNew = !known.has(id) && orderOf(game) > (dropped?.order ?? -1);
    if (!isNew || !isMatchId(id) || !opponent || opponent.kind === 'puzzle') continue;
    const result = resultFor(side, endingIn(new URLSearchParams(query))?.outcome);
    tally = added(tally, opponent.kind === 'bot' ? opponent.level : 'padron', result);
  }
  return tally;
}

export function mergedMatch(own: Match, other: Match, history?: { games?: OwnGame[] }): Match {
  const isIdle = (current: Match): boolean => !hasBegun(current) && !current.result;
  // The seed names a game, so two devices must not each begin one with the same.
  if (own === match.format.fresh) return isIdle(other) ? { ...other, ...emptyBoard() } : other;
  const isPlayedOut = ownGames.get().games.some(({ id }) => id === idOf(other));
  const current = isIdle(own) && hasBegun(other) && !other.result && !isPlayedOut ? other : own;

  // The stored scores leave out the current game until the next one begins.
  const [ours, theirs] = [tallyWith(own, own.result).scores, tallyWith(other, other.result).scores];
  // Where both have played on, the totals cannot tell what is new, but the history can.
  const news = newResults(history?.games ?? []).scores;
  const scores = { ...own.scores };
  for (const bot of BOTS) {
    const higher = (result: keyof Score): number =>
      own.scores[bot][result] +
      Math.max(news[bot][result], theirs[bot][result] - ours[bot][result]);
    scores[bot] = { wins: higher('wins'), draws: higher('draws'), losses: higher('losses') };
  }
  return { ...current, scores };
}
