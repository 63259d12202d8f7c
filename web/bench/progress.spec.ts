// The browser's half of `cargo xtask bench progress`, which judges and prints the figures.

import { writeFileSync } from 'node:fs';
import { type Browser, expect, type Page, test } from '@playwright/test';
import { items, savedGames } from '../tests/support/history';
import { caughtUp, DAY_MS, Script } from '../tests/support/script';
import { Server } from '../tests/support/server';
import { Host, visit } from '../tests/support/site';
import { openWithStorage } from '../tests/support/table';

const { SITE = '', FIGURES = '' } = process.env;
const [GAMES, A_DAY] = [2000, 4];
const LEVELS = ['mild', 'medium', 'hot', 'habanero'] as const;
/** At full speed, and again with the processor slowed as for a cheap phone. */
const [OPENINGS, SLOWDOWNS] = [11, [1, 4]];
const FIGURES_DRAWN = ['.graph-line', '.small-figure .large-figure', '.tally-bar', '.played'];

/** A browser's storage once the engine has played, appraised and rated all those games. */
async function storageAfterGames(browser: Browser) {
  const server = await new Server().start();
  const [script, games] = [new Script(server.url), [] as object[]];
  for (let at = 0; at < GAMES; at++) {
    const person = {
      strength: 700 + Math.round((900 * at) / GAMES),
      blindTo: 'big_square',
    } as const;
    const time = Date.now() - Math.round(((GAMES - at) * DAY_MS) / A_DAY);
    games.push(await script.play(person, LEVELS[(at >> 1) % LEVELS.length], at, time));
  }
  const page = await browser.newPage({ baseURL: server.url });
  await openWithStorage(page, '#/progress', items({ history: { games } }));
  await caughtUp(page, 0);
  expect(await savedGames(page)).toHaveLength(GAMES);
  const storage = await page.evaluate(() => ({ ...localStorage }));
  await page.close();
  await server.remove();
  return storage;
}

/** Runs in each page. From the finger's lifting, or else the navigation's start, to the drawn frame. */
function timeOpening(selectors: string[]) {
  let start = 0;
  addEventListener('pointerup', ({ timeStamp }) => (start = timeStamp));
  const opening = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!selectors.every((it) => document.querySelector(`.progress ${it}`))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  Object.assign(window, { opening });
}

/** Each way in starts from a new document, which has read neither the code nor the history. */
const WAYS: Record<string, (page: Page, url: string) => Promise<unknown>> = {
  async tap(page, url) {
    await page.goto(url);
    await page.locator('a[href="#/progress"]').tap();
  },
  load: (page, url) => page.goto(`${url}#/progress`),
};

test('openings', async ({ browser }) => {
  test.setTimeout(0);
  const storage = await storageAfterGames(browser);
  const host = await new Host(SITE).start();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await visit(page, host.url);
  await page.evaluate((items) => Object.assign(localStorage, items) && null, storage);
  await page.addInitScript(timeOpening, FIGURES_DRAWN);
  const session = await page.context().newCDPSession(page);
  const runs = [];
  for (const rate of SLOWDOWNS) {
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    for (const [way, open] of Object.entries(WAYS)) {
      const times: number[] = [];
      while (times.length < OPENINGS) {
        await page.goto(`${host.url}icon.svg`);
        await open(page, host.url);
        times.push(await page.evaluate<number>('opening'));
      }
      runs.push({ way, rate, times });
    }
  }
  await host.stop();
  const letters = storage['tostadas:history'].length;
  writeFileSync(FIGURES, JSON.stringify({ games: GAMES, letters, runs }));
});
