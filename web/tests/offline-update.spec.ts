import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test } from './support/offline';
import { begin, latest, SIX, winOnPaper } from './support/one-phone';
import { built, cacheNames, type Host, visit } from './support/site';
import { button, expectPly, play, press } from './support/table';
import { expect } from './support/test';

// The two builds of the site stand for two releases: only the later one offers rooms.
const entryOf = (folder: string) =>
  /assets\/index-[\w-]+\.js/.exec(readFileSync(join(folder, 'index.html'), 'utf8'))?.[0];
const running = 'document.querySelector("script[type=module]").getAttribute("src").slice(2)';

/** Changes the host and comes back to the app. Gives the state that the new worker ends in. */
async function update(page: Page, host: Host, missing: RegExp | null = null) {
  const watched = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const watched: { worker?: ServiceWorker | null } = {};
    registration.onupdatefound = () => {
      watched.worker = registration.installing;
    };
    return watched;
  });
  Object.assign(host, { folder: built('linked'), missing });
  const state = () =>
    watched.evaluate(({ worker }) => {
      if (!worker) document.dispatchEvent(new Event('visibilitychange'));
      return worker?.state ?? '';
    });
  await expect.poll(state, { timeout: 60_000 }).toMatch(/activated|redundant/);
  return state();
}

test('an update waits for the game, and arrives at the home screen', async ({ page, host }) => {
  await visit(page, `${host.url}#/play`);
  await play(page, 'c3');
  expect(await update(page, host)).toBe('activated');
  await host.stop();

  // The old page goes on, and still finds the screens that it had not yet loaded.
  await play(page, 'b2');
  await page.goto(`${host.url}#/bot`);
  await expect(page.locator('.far .seat .name')).toHaveText('Mild');
  expect(await page.evaluate(running)).toBe(entryOf(built('alone')));

  await page.goto(`${host.url}#/`);
  await expect(button(page, 'Join with a code')).toBeVisible();
  await press(page, /^Resume Gold vs Blue/);
  await expectPly(page, 2);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

test('an update in mid-party loses nothing', async ({ page, host }) => {
  await visit(page, `${host.url}#/party`);
  await begin(page, SIX, { paper: 1 });
  await winOnPaper(page, 'Dev');
  expect(await update(page, host)).toBe('activated');
  await host.stop();
  await press(page, 'Play');
  await play(page, 'c3');
  await page.reload();
  expect(await page.evaluate(running)).toBe(entryOf(built('linked')));
  await expectPly(page, 1);
  await press(page, 'Party', 'Undo');
  await expect(latest(page)).toHaveText('Undone: Dev beat Chloé.');
});

test('an update comes with a reload, and leaves another tab its files', async ({
  page,
  host,
  context,
}) => {
  await visit(page, `${host.url}#/play`);
  const other = await context.newPage();
  await visit(other, `${host.url}#/rules`);
  expect(await update(page, host)).toBe('activated');
  await other.reload();
  expect(await other.evaluate(running)).toBe(entryOf(built('linked')));
  await press(other, 'Let’s play');
  await play(other, 'c3');
  await host.stop();
  await page.goto(`${host.url}#/bot`);
  await expect(page.locator('.far .seat .name')).toHaveText('Mild');
  expect(await page.evaluate(running)).toBe(entryOf(built('alone')));
});

test('an update that lacks a file leaves the working release in place', async ({ page, host }) => {
  await visit(page, `${host.url}#/play`);
  expect(await update(page, host, /BotScreen/)).toBe('redundant');
  await host.stop();
  await page.reload();
  await play(page, 'c3');
  expect(await page.evaluate(running)).toBe(entryOf(built('alone')));
});
