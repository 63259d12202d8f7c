import type { Page } from '@playwright/test';
import type { Guests } from './guests';
import { expectPresentable } from './looks';
import { expect } from './room';
import { openWithStorage } from './table';

const HD = { width: 1280, height: 720 };
export const TELEVISIONS = [HD, { width: 1440, height: 900 }, { width: 3840, height: 2160 }];

/** Opens a room's big screen, in a browser that has the host's key or not. */
export async function openScreen(page: Page, { code, hostKey }: Guests, { asHost = false } = {}) {
  await page.setViewportSize(HD);
  const rooms = asHost ? [{ code, token: crypto.randomUUID(), hostKey, kept: 0 }] : [];
  const saved = JSON.stringify({ version: 1, name: '', rooms });
  await openWithStorage(page, `#/screen/${code}`, { 'tostadas:rooms': saved });
  await expect(page.locator('.big-screen h1')).toContainText(code);
  return page;
}

export const banner = (tv: Page) => tv.locator('.banner');
export const heading = (tv: Page) => tv.locator('.big-screen header h2');
export const featured = (tv: Page, game?: number) =>
  tv.locator(game ? `.featured[data-game="${game}"]` : '.featured[data-game]');
export const wanted = (tv: Page) => tv.locator('.calling .wanted li');
/** Each as its rank, name and points. */
export const leaders = (tv: Page) => tv.locator('.leaders li');

/** The parts of the screen that run into one another, or whose words spill out of them. */
function collisions(tv: Page) {
  return tv.evaluate(() => {
    const selector = `.join-sign > *, .big-screen header, .featured-board, .player, .caption > *,
      .latest-wins li, .banner, .scoreboard :is(h2, li, p), .meeting, .arrivals, .rule-pictures > *,
      .placed-names, .plinth, .downloads`;
    const parts = [...document.querySelectorAll(selector)];
    const slack = innerHeight / 240;
    const found = parts.filter((part, at) => {
      const own = part.getBoundingClientRect();
      const isCut = part.matches('.banner') && part.scrollHeight > part.clientHeight + slack;
      const spills = !part.matches('.one-line') && part.scrollWidth > part.clientWidth + slack;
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
