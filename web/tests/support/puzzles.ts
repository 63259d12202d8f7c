import { expect, type Page } from '@playwright/test';
import type { Judgement, Progress, Task } from '../../src/base/generated/engine';
import { attempt, expectPly, headline, hint, openWithStorage, piecesOf, press } from './table';

/** Wherever a puzzle's screen has it. */
export const verdict = (page: Page) => page.locator('.verdict');

export async function askEngine(page: Page, kind: string, question: object) {
  const data = { [kind]: question };
  return (await (await page.request.post('internal/engine', { data, timeout: 0 })).json())[kind];
}

/** Opens a link on progress as the first release stored it. */
export function openSaved(page: Page, link: string, saved: object) {
  const untried = { puzzle: '', moves: [], judged: 0, marks: [] };
  const progress = { version: 1, days: [], daily: untried, practice: untried, solved: 0, ...saved };
  return openWithStorage(page, link, { 'tostadas:puzzles': JSON.stringify(progress) });
}

/** A move that the engine judges in one of these ways, in the position on the board. */
export async function findMove(page: Page, ...wanted: Progress[]) {
  const [gold, blue] = [await piecesOf(page, 'gold'), await piecesOf(page, 'blue')];
  const piece = (square: string) =>
    gold.includes(square) ? 'x' : blue.includes(square) ? 'o' : '.';
  const rows = [...'54321'].map((rank) => [...'abcde'].map((file) => piece(file + rank)).join(''));
  const isGold = (await page.locator('.near .seat').getAttribute('data-look')) === 'gold';
  const game = { rules: '', start: `${rows.join('/')} ${isGold ? 'x' : 'o'}`, moves: [] };
  const words = await headline(page).innerText();
  const moves = Number(words.match(/\d/)?.[0] ?? 1);
  const task: Task = words.includes('defense') ? { kind: 'defend' } : { kind: 'win', moves };
  for (const move of (await askEngine(page, 'game', game)).view.legal as string[]) {
    const answer = { game: { ...game, moves: [move] }, task };
    const judgement: Judgement = await askEngine(page, 'puzzle_answer', answer);
    if (wanted.includes(judgement.progress)) return { move, ...judgement };
  }
  throw new Error(`no move is ${wanted} in ${game.start}`);
}

/** Solves the puzzle on the board with no hint. `reply` lets the opponent's time pass. */
export async function solve(page: Page, reply = async (_ply: number) => {}) {
  for (let ply = 0; ; ply += 2) {
    await expectPly(page, ply);
    const { move, progress } = await findMove(page, 'solved', 'on_track');
    await attempt(page, move);
    if (progress === 'solved') return expectPly(page, ply + 1);
    await reply(ply + 2);
  }
}

/** Asks for the move, and plays it. */
export async function followHint(page: Page) {
  await press(page, 'Hint');
  await expect(hint(page)).toContainText('Look at the green');
  await press(page, 'Hint');
  await expect(hint(page)).toHaveText(/^(Drop|Slide)/);
  await attempt(page, ((await hint(page).innerText()).match(/[a-e][1-5]/g) ?? []).join('-'));
}

export async function solveWithHints(page: Page, moves: number) {
  for (let move = 0; move < moves; move++) {
    await expectPly(page, 2 * move);
    await followHint(page);
  }
  await expect(verdict(page)).toContainText('Solved!');
}
