import { expect, type Page, type Request } from '@playwright/test';
import type { Seek } from '../../src/base/generated/party';
import { pageTitle, press } from './table';

export const search = (page: Page) => page.locator('.strangers-card [role=status]');
export const strip = (page: Page) => page.locator('.search-strip');
export const news = (page: Page) => page.locator('.rematch-news');

export const isSeek = (it: Request) => it.method() === 'POST' && it.url().endsWith('/api/line');

export function nextSeek(page: Page): Promise<Seek> {
  return page.waitForRequest(isSeek).then((request) => request.postDataJSON());
}

/** Taps “Find a player” under Far away, and gives the first request that follows. */
export async function findPlayer(page: Page) {
  await page.goto('./#/far');
  const seek = nextSeek(page);
  await press(page, /^Find a player/);
  return seek;
}

/** Shows that somebody is at the page, so that a call is answered for them. */
export const touch = (page: Page) => pageTitle(page).click();

export async function snackOf(page: Page) {
  await expect(pageTitle(page)).toHaveText(/^You are /);
  return (await pageTitle(page).innerText()).replace('You are ', '');
}

/** The two in the order of their moves, once their game is on. */
export async function inTurn(one: Page, other: Page): Promise<[Page, Page]> {
  for (const page of [one, other]) await snackOf(page);
  return (await one.locator('.my-turn').count()) ? [one, other] : [other, one];
}

/** The server deals snacks at random. These two have the longest names, which must fit. */
function withLongNames(message: string) {
  const deal = (_: string, it: { id?: number; character?: number } | null) =>
    it?.id && it.character !== undefined ? { ...it, character: it.id === 1 ? 6 : 13 } : it;
  return JSON.stringify(JSON.parse(message, deal));
}

/** Fixes the snacks. From `hold` until `release` the page hears only that it is connected. */
export async function gate(page: Page) {
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/socket$/, (socket) => {
    socket.connectToServer().onMessage((dealt) => {
      const message = withLongNames(`${dealt}`);
      if (held && !message.includes('"pong"')) held.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  return {
    hold() {
      held = [];
    },
    release() {
      for (const send of held ?? []) send();
      held = null;
    },
  };
}
