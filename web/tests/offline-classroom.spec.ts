import { boardsIn, expectPinnedSets } from './support/classroom';
import { test } from './support/offline';
import { visit, withoutSimd } from './support/site';
import { expect } from './support/test';

test('with no network, a link gives the same set as on a server, and its answers', async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  await host.stop();
  await expectPinnedSets(page, host.url);
  await page.goto(`${host.url}#/puzzles/sheet`);
  expect(await boardsIn(page, '.class-answers li', 6)).toEqual(
    await boardsIn(page, '.class-puzzles li', 6),
  );
});

test('a device that cannot run the engine says so in place of a sheet', async ({ page, host }) => {
  await withoutSimd(page);
  await page.goto(`${host.url}#/puzzles/sheet`);
  await expect(page.locator('main.trouble')).toContainText('Try again');
});
