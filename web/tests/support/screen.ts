import type { Page } from '@playwright/test';
import type { Guests } from './guests';
import { switchLanguage, TRANSLATED } from './languages';
import { expectPresentable } from './looks';
import { expect } from './room';
import { openWithStorage } from './table';

const HD = { width: 1280, height: 720 };
export const FULL_HD = { width: 1920, height: 1080 };
export const TELEVISIONS = [HD, { width: 1440, height: 900 }, FULL_HD];

/** Opens a room's big screen, in a browser that has the host's key or not. */
export async function openScreen(page: Page, { code, hostKey }: Guests, { asHost = false } = {}) {
  await page.setViewportSize(HD);
  const rooms = asHost ? [{ code, token: crypto.randomUUID(), hostKey, kept: 0 }] : [];
  const saved = JSON.stringify({ version: 1, name: '', rooms });
  await openWithStorage(page, `#/screen/${code}`, { 'tostadas:rooms': saved });
  await expect(page.locator('.big-screen h1')).toContainText(code);
  return page;
}

/**
 * Stops the time by which a screen that is yet to be opened makes its cuts, and gives a way to move
 * it on. Timers still run, which they would not under Playwright's clock, and axe-core needs them.
 */
export async function holdTime(tv: Page) {
  await tv.addInitScript(() => {
    const [began, held] = [Date.now(), Object.assign(window, { time: 0 })];
    performance.now = () => held.time;
    Date.now = () => began + held.time;
  });
  return (milliseconds: number) => tv.evaluate(`time += ${milliseconds}`);
}

export const caption = (tv: Page) => tv.locator('.caption');
export const heading = (tv: Page) => tv.locator('.big-screen header h2');
export const featured = (tv: Page, game?: number) =>
  tv.locator(game ? `.featured[data-game="${game}"]` : '.featured[data-game]');
export const wanted = (tv: Page) => tv.locator('.calling .wanted li');
/** Each as its rank, name and points. */
export const leaders = (tv: Page) => tv.locator('.top-few li');

/** The parts of the screen that run into one another, or whose words spill out of them. */
function collisions(tv: Page) {
  return tv.evaluate(() => {
    const selector = `.join-sign > *, .big-screen header, .featured-board, .player, .backers > *,
      .caption > *, .wings-top, .wings-middle :is(.caption-line, .figure), .recap > *, .meeting,
      .mention > *, .join-corner > *, .live-party-rule, .screen-controls > :not(dialog),
      .placed-guests, .plinth, .award`;
    const parts = [...document.querySelectorAll(selector)];
    const slack = innerHeight / 240;
    const found = parts.filter((part, at) => {
      const own = part.getBoundingClientRect();
      const isCut = [part, ...part.querySelectorAll('.calling')].some(
        (it) => it.matches('.player, .calling') && it.scrollHeight > it.clientHeight + slack,
      );
      const spills =
        !part.matches('.one-line, .featured-board') && part.scrollWidth > part.clientWidth + slack;
      const overlaps = parts.slice(at + 1).some((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        const wide = Math.min(right, own.right) - Math.max(left, own.left);
        return wide > slack && Math.min(bottom, own.bottom) - Math.max(top, own.top) > slack;
      });
      return isCut || spills || overlaps || own.bottom > innerHeight;
    });
    return found.map((part) => part.outerHTML.slice(0, 160));
  });
}

/** The screen fits, nothing on it collides, and axe-core finds nothing. */
export async function expectShowable(tv: Page, name: string, sizes = [HD]) {
  await expectPresentable(tv, `tv-${name}`, { sizes });
  await expect.poll(() => collisions(tv), name).toEqual([]);
}

/** Nothing on the screen collides in any other language either. */
export async function expectShowableInEveryLanguage(tv: Page, name: string) {
  for (const tag of [...TRANSLATED, 'en']) {
    await switchLanguage(tv, tag);
    const folder = process.env.SCREENSHOTS;
    if (folder) await tv.screenshot({ path: `${folder}/tv-${name}-${tag}.png` });
    await expect.poll(() => collisions(tv), `${name} in ${tag}`).toEqual([]);
  }
}
