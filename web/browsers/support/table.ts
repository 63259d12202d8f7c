import type { Browser, Target } from './browser';

export type Input = 'tap' | 'drag';

export const VERDICT = '.verdict';

export const button = (text: string): Target => ({ selector: 'a, button', text });
const square = (name: string): Target => `[data-square=${name}]`;

/** Waits until the engine or the server has confirmed this many moves. */
export function expectPly(browser: Browser, ply: number): Promise<void> {
  return browser.shows(`main[data-ply="${ply}"]`);
}

/** Makes one move, and does not wait for what comes of it. */
export async function attempt(browser: Browser, move: string, input: Input = 'tap'): Promise<void> {
  const [first, second] = move.split('-');
  if (input === 'drag') {
    await browser.drag(second ? square(first) : '[data-hand]', square(second ?? first));
    return;
  }
  await browser.tap(square(first));
  if (!second) return;
  await browser.shows(`${square(first)}[aria-pressed=true]`);
  await browser.tap(square(second));
}

/** Plays a game from its start. The players take turns, and each sees every move confirmed. */
export async function play(players: Browser[], moves: string, input: Input = 'tap'): Promise<void> {
  const allSee = (ply: number) => Promise.all(players.map((player) => expectPly(player, ply)));
  await allSee(0);
  for (const [ply, move] of moves.split(' ').entries()) {
    await attempt(players[ply % players.length], move, input);
    await allSee(ply + 1);
  }
}

/** Where the pieces of one look are drawn, sorted: the squares that lie under their centers. */
export function piecesOf(browser: Browser, look: 'gold' | 'blue'): Promise<string> {
  return browser.evaluate((look) => {
    const board = document.querySelector('[role=grid]')?.parentElement;
    const pieces = [...(board?.querySelectorAll(`[data-piece][data-look=${look}]`) ?? [])];
    const squares = pieces.map((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const under = document.elementsFromPoint(x + width / 2, y + height / 2);
      return under.find((it) => it.matches('[data-square]'))?.getAttribute('data-square');
    });
    return squares.sort().join(' ');
  }, look);
}
