// Each step asks the engine about what is stored, and saves the answer only if that still fits what
// is stored when it comes. So any step may be cut short, or be taken by two tabs at once.

import { ask } from '../../base/engine/ask';
import { signal } from '../../base/signal';
import { appraiseSome, isUnappraised } from './appraising';
import { drills } from './drills';
import { gameBook, puzzleBook, recentGames } from './history';
import { lastRating } from './ledger';
import { firstUnrated, rate } from './rating';
import { schedule } from './scheduling';
import { updateStanding } from './standing';

/** Keeps a request well within the server's limit. */
const MOST_THREATS = 3000;

export const isCatchingUp = signal(false);

let running: Promise<void> | undefined;
let hasNews = false;

/** Has the engine appraise, rate and schedule whatever is still without, and updates the standing. */
export function catchUp(): Promise<void> {
  hasNews = true;
  // It starts after this call, so that whoever hears of its start finds it running.
  running ??= Promise.resolve().then(work);
  isCatchingUp.set(true);
  return running;
}

/** Resolves once the standing's rating takes in every game, which seldom needs an appraisal. */
export async function catchUpRating(): Promise<void> {
  await rate(gameBook);
  const games = gameBook.read();
  if (firstUnrated(gameBook, games) >= 0) return catchUp();
  updateStanding({ rating: lastRating(games) });
}

async function work(): Promise<void> {
  try {
    while (hasNews) {
      hasNews = false;
      await schedule();
      // Most results need no appraisal, so the ratings need not wait for a solve.
      await rate(gameBook);
      await rate(puzzleBook);
      await sumUp();
      if (await appraiseSome()) hasNews = true;
    }
  } finally {
    running = undefined;
    isCatchingUp.set(false);
  }
}

async function sumUp(): Promise<void> {
  const [games, puzzles] = [gameBook.read(), puzzleBook.read()];
  const threats = recentGames(games.entries)
    .flatMap(({ appraisal }) => appraisal?.threats ?? [])
    .slice(-MOST_THREATS)
    .map(({ ply, shape, blocked }) => ({ ply, shape, blocked }));
  const replies = await Promise.all([ask('rate', { results: [] }), ask('blind_spot', { threats })]);
  const [scale, spot] = [replies[0]?.answer, replies[1]?.answer];
  if (!scale || !spot) return;
  if (gameBook.read().entries !== games.entries || puzzleBook.read().entries !== puzzles.entries) {
    hasNews = true;
    return;
  }
  drills.refresh();
  const isRated = firstUnrated(gameBook, games) < 0;
  const arePuzzlesRated = firstUnrated(puzzleBook, puzzles) < 0;
  const isWaiting = games.entries.some(isUnappraised) || drills.get().answers.length > 0;
  updateStanding({
    // A rating from partway through the history would be a step back.
    ...(isRated && { rating: lastRating(games) }),
    ...(arePuzzlesRated && { puzzleRating: lastRating(puzzles) }),
    anchors: scale.anchors,
    tallies: spot.tallies,
    blindSpot: spot.worst,
    isBehind: isWaiting || !isRated || !arePuzzlesRated,
  });
}
