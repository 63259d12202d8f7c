import type { Memory, Noticed } from './memory';

/** A game with no move for so long has stalled, unless a clock is about to settle it. */
export const STALL_MS = 20_000;
/** While others play, a result from another table is worth a cut only for so long. */
const NEWS_MS = 3000;

/** The kinds of thing to show, from the best down. Any of a better kind beats any of a worse. */
const KINDS = ['here', 'news', 'playing', 'stalled', 'called', 'paper', 'past'] as const;
export type Kind = (typeof KINDS)[number];

const POINTS = { ply: 1.5, pick: 2, shortOfTime: 12, drama: 0.4, unaired: 25, minuteOffAir: 8 };
/** Neither a long game nor a crowd of pickers may outweigh the rest. */
const MOST = { plies: 8, picks: 8 };

/** `mayBreakNews` says whether the screen has time for a result while games go on. */
export function kindOf(game: Noticed, memory: Memory, now: number, mayBreakNews: boolean): Kind {
  const { state, changed, isPlayedHere, isShortOfTime, isOldNews } = game;
  if (state === 'over') {
    // Only the latest result is news, so that none ever queues behind another.
    const isLatest = memory.games.every((it) => it.state !== 'over' || it.changed <= changed);
    const isQuiet = memory.games.every((it) => it.state !== 'live');
    const isFresh = mayBreakNews && now - changed < NEWS_MS;
    return !isOldNews && isLatest && (isQuiet || isFresh) ? 'news' : 'past';
  }
  if (isPlayedHere) return 'here';
  if (state === 'called' || state === 'paper') return state;
  return state === 'held' || (now - changed >= STALL_MS && !isShortOfTime) ? 'stalled' : 'playing';
}

export function outranks(kind: Kind, other: Kind): boolean {
  return KINDS.indexOf(kind) < KINDS.indexOf(other);
}

/** How much a game deserves the screen. A guest's wait has no cap, so everybody's turn comes. */
export function appealOf(game: Noticed, { aired, began }: Memory, now: number): number {
  const waits = game.guests.map((guest) => {
    const minutes = (now - (aired.get(guest) ?? began)) / 60_000;
    return minutes * POINTS.minuteOffAir + (aired.has(guest) ? 0 : POINTS.unaired);
  });
  return (
    game.stakes +
    game.drama * POINTS.drama +
    Math.min(game.plies, MOST.plies) * POINTS.ply +
    Math.min(game.picks, MOST.picks) * POINTS.pick +
    (game.isShortOfTime ? POINTS.shortOfTime : 0) +
    Math.max(0, ...waits)
  );
}
