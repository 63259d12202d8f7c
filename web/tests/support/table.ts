import { expect, type Locator, type Page } from '@playwright/test';

export type Input = 'touch' | 'drag' | 'keyboard';

/** A game that x wins with the square b2–d4. */
export const SQUARE_WIN = 'c3 c2 b2 c4 d4 d3 b4 a5 c3-d2';
/** Its eight drops. */
export const ALL_DOWN = 'c3 c2 b2 c4 d4 d3 b4 a5';

export const square = (page: Page, name: string) => page.locator(`[data-square=${name}]`);
/** A button or a link of the topmost dialog, or else of the page. */
export const button = (page: Page, name: string | RegExp) => {
  const scope = page.locator('dialog[open], body').last();
  const options = { name, exact: true };
  return scope.getByRole('button', options).or(scope.getByRole('link', options));
};
export const pageTitle = (page: Page) => page.getByRole('heading', { level: 1 });
export const hint = (page: Page) => page.locator('.near .status p');
export const headline = (page: Page) => page.locator('.near .status h2');
export const verdict = (page: Page) => page.locator('.far .verdict');

/**
 * Runs in the page. Sheets close by going back, which takes a moment, and would undo whatever is
 * opened meanwhile. This notes each such step from now on, and waits for any that is under way.
 */
async function finishGoingBack() {
  const page = window as { goingBack?: Promise<unknown> };
  if (!page.goingBack) {
    const go = history.go.bind(history);
    page.goingBack = Promise.resolve();
    history.go = (steps) => {
      page.goingBack = new Promise((done) => addEventListener('popstate', done, { once: true }));
      go(steps);
    };
  }
  // A question that closes may close its sheet in turn.
  for (let awaited: unknown; awaited !== page.goingBack; await awaited) awaited = page.goingBack;
}

/** Presses buttons one after another. */
export async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await button(page, name).evaluate(finishGoingBack);
    await button(page, name).click();
    // This fails if the button has led away from the page, which leaves nothing to wait for.
    await page.evaluate(finishGoingBack).catch(() => {});
  }
}

/** From now on no new timer or frame comes, as in a hidden tab or between two quick inputs. */
export async function withholdFrames(page: Page) {
  await page.evaluate('void (setTimeout = requestAnimationFrame = () => 0)');
}

/** Waits until the engine or the server has confirmed this many moves. */
export async function expectPly(page: Page, ply: number) {
  await expect(page.locator('.table')).toHaveAttribute('data-ply', `${ply}`);
}

export async function currentPly(page: Page) {
  return Number(await page.locator('.table[data-ply]').getAttribute('data-ply'));
}

/** Where the pieces of one look stand, sorted. */
export async function piecesOf(page: Page, look: 'gold' | 'blue') {
  const pieces = page.locator(`.playing [data-piece][data-look=${look}]`);
  const squares = await pieces.evaluateAll((all) => all.map((it) => it.getAttribute('data-piece')));
  return squares.sort().join(' ');
}

export async function expectPieces(page: Page, look: 'gold' | 'blue', squares: string) {
  await expect.poll(() => piecesOf(page, look)).toBe(squares);
}

export async function centerOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touch events, as a finger sends them. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  type Kind = 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel';
  return async (type: Kind, ...points: { x: number; y: number }[]) => {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

async function drag(page: Page, source: Locator, target: Locator) {
  const [from, to] = [await centerOf(source), await centerOf(target)];
  const touch = await fingers(page);
  await touch('touchStart', from);
  await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch('touchMove', to);
  await touch('touchEnd');
}

async function pickByKeys(page: Page, name: string) {
  const focused = () => page.evaluate(() => document.activeElement?.getAttribute('data-square'));
  for (let tabs = 0; tabs < 20 && !(await focused()); tabs++) await page.keyboard.press('Tab');
  const from = (await focused()) ?? '';
  const walk = async (at: number, less: string, more: string) => {
    const steps = name.charCodeAt(at) - from.charCodeAt(at);
    for (let step = 0; step < Math.abs(steps); step++) {
      await page.keyboard.press(steps < 0 ? less : more);
    }
  };
  await walk(0, 'ArrowLeft', 'ArrowRight');
  await walk(1, 'ArrowDown', 'ArrowUp');
  await page.keyboard.press('Enter');
}

/** Tries one move, and does not wait for what comes of it. */
export async function attempt(page: Page, move: string, input: Input = 'touch') {
  const names = move.split('-');
  if (input === 'drag') {
    const places = [page.locator('[data-hand]'), ...names.map((name) => square(page, name))];
    const [from, to] = places.slice(-2);
    return drag(page, from, to);
  }
  for (const name of names) {
    await (input === 'touch' ? square(page, name).tap() : pickByKeys(page, name));
  }
}

/** Plays moves, and waits for each to be confirmed. */
export async function play(page: Page, moves: string, input: Input = 'touch') {
  let ply = await currentPly(page);
  for (const move of moves.split(' ')) {
    await attempt(page, move, input);
    await expectPly(page, ++ply);
  }
}

/** Opens the two-player game on a saved series. */
export async function openSeries(page: Page, moves = '', saved: object = {}) {
  const series = {
    version: 1,
    rules: 'tostadas',
    moves: moves.split(' ').filter(Boolean),
    starter: 'gold',
    drawAgreed: false,
    names: { gold: '', blue: '' },
    score: { gold: 0, blue: 0, draws: 0 },
    ...saved,
  };
  await openWithStorage(page, '#/play', { 'tostadas:series': JSON.stringify(series) });
}

export async function openWithStorage(page: Page, link: string, items: Record<string, string>) {
  await page.goto('icon.svg');
  await page.evaluate((items) => Object.assign(localStorage, items) && null, items);
  await page.goto(`./${link}`);
}
