// Each of these saves its news at once, and then has the engine catch up with it.

import { dayAt } from '../../base/days';
import { askToKeep } from '../../base/storage/keeping';
import { catchUp } from './catching-up';
import { drills } from './drills';
import { ownGames, type PuzzleResult, puzzleBook, puzzleResults } from './history';
import { stampAfter } from './ledger';
import { type GameToRecord, keepOwnGame, removeOwnGame } from './own-games';
import { countPractice } from './practice';
import { schedule } from './scheduling';
import { standing, updateStanding } from './standing';

export { catchUp, catchUpRating, isCatchingUp } from './catching-up';

/** Firefox asks the person, who should not be troubled for fewer results than these. */
const WORTH_KEEPING = 3;
/** Other browsers decide by how much the site is used, and so may change their minds. */
const DAYS_BETWEEN_ASKING = 14;

function askToKeepIfWorthIt(): void {
  const [asked, today] = [standing.get().askedToKeep, dayAt(Date.now())];
  if (ownGames.get().games.length + puzzleResults.get().results.length < WORTH_KEEPING) return;
  if (asked !== null && Math.abs(today - asked) < DAYS_BETWEEN_ASKING) return;
  updateStanding({ askedToKeep: today });
  askToKeep();
}

/** Replaces the game of that id, which keeps its time. One left unfinished is rated only if lost. */
export function recordGame(game: GameToRecord): void {
  if (!keepOwnGame(game)) return;
  askToKeepIfWorthIt();
  catchUp();
}

export function forgetGame(id: string): void {
  if (removeOwnGame(id)) catchUp();
}

/** The first result for an id stands. */
export function recordPuzzle(result: Pick<PuzzleResult, 'id' | 'grade' | 'solved'>): void {
  const ledger = puzzleBook.read();
  if (ledger.entries.some(({ id }) => id === result.id)) return;
  const entry = { ...result, ...stampAfter(ledger, Date.now()) };
  updateStanding({ isBehind: true });
  puzzleBook.write({ ...ledger, entries: [...ledger.entries, entry] });
  askToKeepIfWorthIt();
  catchUp();
}

/** It resolves when the drill has its next date. */
export async function answerDrill(key: string, solved: boolean): Promise<void> {
  const day = dayAt(Date.now());
  countPractice(day, solved);
  updateStanding({ isBehind: true });
  drills.refresh();
  drills.update({ answers: [...drills.get().answers, { key, solved, day }] });
  // Ahead of any games that are waiting to be appraised.
  await schedule();
  catchUp();
}
