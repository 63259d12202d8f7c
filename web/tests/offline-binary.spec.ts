import type { Page } from '@playwright/test';
import { PLAY } from './support/home';
import { test } from './support/offline';
import { enter } from './support/room';
import { cacheNames, visit, withoutSimd } from './support/site';
import { expectPly, play, press } from './support/table';
import { expect } from './support/test';

function engineRequests(page: Page) {
  const urls: string[] = [];
  page.on('request', (request) => request.url().includes('internal/') && urls.push(request.url()));
  return urls;
}

test('the binary with the engine serves the offline app', async ({ page, offlineServer }) => {
  await visit(page, offlineServer.url);
  await offlineServer.kill();
  await page.reload();
  await page.goto(`${offlineServer.url}#/bot?level=wasabi&side=o`);
  await expectPly(page, 1);
});

test('its first load is within 80 KB besides the engine', { tag: '@whole-browser' }, async ({
  page,
  offlineServer,
}) => {
  await page.goto(offlineServer.url);
  await press(page, PLAY);
  await play(page, 'c3');
  const sizes = await page.evaluate(async () => {
    await document.fonts.ready;
    const loaded = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    const own = loaded.filter(({ name }) => !name.endsWith('.wasm')) as PerformanceResourceTiming[];
    return own.map(({ transferSize }) => transferSize);
  });
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`first load of the offline app: ${total} bytes`);
  expect(total).toBeGreaterThan(30_000);
  expect(total).toBeLessThanOrEqual(80_000);
});

test('the service worker leaves rooms and the API alone', async ({ page, offlineServer }) => {
  await visit(page, offlineServer.url);
  const { code } = await page.evaluate(async () =>
    (await fetch('api/rooms', { method: 'POST' })).json(),
  );
  for (const path of ['healthz', 'api/analyze', `api/rooms/${code}`]) {
    const response = await page.goto(offlineServer.url + path);
    expect([response?.status(), response?.fromServiceWorker()], path).toEqual([200, false]);
  }
  await page.goto(`${offlineServer.url}r/${code}`);
  await expect(page).toHaveURL(`${offlineServer.url}#/room/${code}`);
  await expect(page.getByRole('textbox')).toBeVisible();
});

test('a guest joins without the app, and gets it on leaving the room', async ({
  page,
  offlineServer,
}) => {
  const { code } = await (await page.request.post(`${offlineServer.url}api/rooms`)).json();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${offlineServer.url}r/${code}`);
  await enter(page, 'Ana');
  await expect(page.getByText('You’re in, Ana!')).toBeVisible();
  expect(fetched.filter((url) => url.endsWith('.wasm'))).toEqual([]);
  await expect(page.locator('link[rel=manifest]')).toHaveCount(0);
  await press(page, 'Home');
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');
});

test('on plain HTTP it plays the same, and offers no install', async ({ page, offlineServer }) => {
  const asked = engineRequests(page);
  await page.goto(`http://party.test:${offlineServer.port}/#/bot?level=wasabi&side=o`);
  await expectPly(page, 1);
  await expect(page.locator('link[rel=manifest]')).toHaveCount(0);
  expect(asked).toEqual([]);
});

test('a browser that cannot run the engine asks the server', async ({ page, offlineServer }) => {
  const asked = engineRequests(page);
  await withoutSimd(page);
  await page.goto(`${offlineServer.url}#/bot?level=wasabi&side=o`);
  await expectPly(page, 1);
  expect(asked).not.toEqual([]);
});

test('a plain build at the same address removes it', async ({ page, offlineServer, ownServer }) => {
  await visit(page, `${offlineServer.url}#/play`);
  await play(page, 'c3');
  await offlineServer.kill();
  ownServer.port = offlineServer.port;
  await ownServer.start();
  // A load that the server is slow to answer gets the kept page, and the next one tries again.
  await expect(async () => {
    await page.reload();
    await expect(page.locator('.table')).toBeVisible();
    await expect(page.locator('link[rel=manifest]')).toHaveCount(0, { timeout: 1000 });
  }).toPass({ timeout: 60_000 });
  await play(page, 'b2');
  await expectPly(page, 2);
  await expect.poll(() => cacheNames(page)).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
