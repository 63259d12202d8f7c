import { expect, type Page } from '@playwright/test';
import type { OwnGame } from '../../src/game/progress/history';
import { attempt, currentPly, headline, openWithStorage, verdict } from './table';

const NONE = { wins: 0, draws: 0, losses: 0 };
export const NO_SCORES = {
  mild: NONE,
  medium: NONE,
  hot: NONE,
  habanero: NONE,
  wasabi: NONE,
  padron: NONE,
};

/** Longer than any bot's pause. */
export const PAUSE_MS = 2000;

/** Runs in the page. The sequence goes on after a reload, since a game's seed is also its name. */
function seedRandom() {
  Math.random = () => {
    sessionStorage.random = (Number(sessionStorage.random ?? 7) * 48271) % 2147483647;
    return sessionStorage.random / 2147483647;
  };
}

/** Opens a saved game against a bot. It and those after it have fixed seeds. */
export async function openMatch(page: Page, moves = '', saved: object = {}, link = '#/bot') {
  const match = {
    version: 2,
    level: 'mild',
    side: 'x',
    rules: 'tostadas',
    start: null,
    moves: moves.split(' ').filter(Boolean),
    given: null,
    seed: 1,
    called: null,
    scores: NO_SCORES,
    ...saved,
  };
  await page.addInitScript(seedRandom);
  await openWithStorage(page, link, { 'tostadas:bot': JSON.stringify(match) });
}

export function savedMatch(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem('tostadas:bot') ?? 'null'));
}

/** The games that have been recorded, the oldest first. */
export function recordedGames(page: Page): Promise<OwnGame[]> {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem('tostadas:history') ?? '{}').games ?? [],
  );
}

/** The rating after each recorded game. One that is not rated, or not yet, has `null`. */
export async function ratings(page: Page) {
  return (await recordedGames(page)).map(({ rating }) => rating?.value ?? null);
}

/** Skips the bot's pauses until the game has ended, or is the person's at this ply or later. */
export async function skipPauses(page: Page, ply: number) {
  const isReady = (ply: number) => {
    const table = document.querySelector<HTMLElement>('.table[data-ply]');
    const isMine = table?.querySelector('.near .seat.active, .verdict');
    return Boolean(isMine) && Number(table?.dataset.ply) >= ply;
  };
  const skip = async () => {
    await page.clock.fastForward(PAUSE_MS);
    return page.evaluate(isReady, ply);
  };
  await expect.poll(skip, { intervals: [50, 100, 250] }).toBe(true);
}

/** Plays the person's moves, and waits for the bot's answer to each. */
export async function answer(page: Page, moves: string) {
  for (const move of moves.split(' ')) {
    await expect(headline(page)).toContainText('Your turn');
    const ply = await currentPly(page);
    await attempt(page, move);
    await skipPauses(page, ply + 1);
  }
}

/** Plays the solution's best moves for the person, or its worst, until the game ends. */
export async function playOut(page: Page, skill: 'best' | 'worst') {
  const ask = async (data: object) => (await page.request.post('internal/engine', { data })).json();
  await skipPauses(page, 0);
  while (!(await verdict(page).isVisible())) {
    const { rules, start, moves } = await savedMatch(page);
    const { position } = (await ask({ game: { rules, start, moves } })).game.view;
    const ranked = (await ask({ analyze: { rules, position } })).analyze.moves;
    await answer(page, ranked.at(skill === 'best' ? 0 : -1).move);
  }
}
