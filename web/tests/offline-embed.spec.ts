import type { Frame } from '@playwright/test';
import { type Blog, iframe, ONE_TO_GO, openPost, trapStorage, withBlog } from './support/blog';
import { test as base } from './support/offline';
import { visit, withoutSimd } from './support/site';
import { expect } from './support/test';

const test = base.extend<{ blog: Blog }>(withBlog);
const GAME = `embed.html#bot=wasabi&side=o&${ONE_TO_GO}`;

const expectBotWins = (frame: Frame) =>
  expect(frame.locator('.verdict')).toContainText('Wasabi wins!');

test('a framed board plays on the device, from a site under a path and from the binary', async ({
  page,
  blog,
  host,
  offlineServer,
}) => {
  const touched = await trapStorage(page);
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  for (const { url } of [host, offlineServer]) {
    const frame = await openPost(page, blog, iframe(url + GAME));
    await expectBotWins(frame);
    expect(await touched(frame)).toEqual([]);
  }
  expect(posts).toEqual([]);
});

test('with the app installed, the board may still be framed and the app may not', async ({
  page,
  blog,
  host,
}) => {
  await visit(page, host.url);
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  expect(kept.filter((url) => /\/embed(\.html|-)/.test(url))).toEqual([]);
  // On the same site, so that the frames get the service worker.
  await expectBotWins(await openPost(page, blog, iframe(host.url + GAME), '127.0.0.1'));

  await host.stop();
  const app = await openPost(page, blog, iframe(`${host.url}#/play`), '127.0.0.1');
  await expect(app.getByRole('heading')).toHaveText('Tostadas needs its own tab');
  await expect(app.getByRole('link')).toHaveAttribute('href', `${host.url}#/play`);
  await expect(app.getByRole('grid')).toHaveCount(0);
});

test('a board says so where the engine cannot run', async ({ page, host }) => {
  await withoutSimd(page);
  await page.goto(host.url + GAME);
  await expect(page.getByRole('heading')).toHaveText('The game can’t start here');
});
