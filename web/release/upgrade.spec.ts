// `cargo xtask test release` bundles the last release's page for this, and names the folder.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { alternate, enter, expect, notice, startParty, test } from '../tests/support/room';
import { Host } from '../tests/support/site';
import { attempt, headline, press, verdict } from '../tests/support/table';

const { RELEASED_PAGE = '' } = process.env;

const buildOf = async (page: Page) =>
  (await page.locator('script[type=module]').getAttribute('src'))?.split('/').pop();

test('a page of the last release finishes its game through an upgrade, and then reloads', async ({
  ownServer,
  phone,
}) => {
  test.skip(!RELEASED_PAGE, 'the released page is not bundled');
  await ownServer.start();
  const [ana, ben] = [await phone(ownServer), await phone(ownServer)];

  // Until the upgrade, Ben's server seems to be the old one: it has the old files, and names them.
  const index = readFileSync(join(RELEASED_PAGE, 'index.html'), 'utf8');
  const build = /type="module".*?assets\/(.*?\.js)/.exec(index)?.[1];
  let isUpgraded = false;
  const host = await new Host(RELEASED_PAGE).start();
  await ben.route(/./, (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    const isOld = !isUpgraded && existsSync(join(RELEASED_PAGE, path));
    return route.continue(isOld ? { url: host.url + path } : {});
  });
  const protocols: number[] = [];
  await ben.routeWebSocket(/socket$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(`${text}`);
      if (message.type === 'welcome') protocols.push(message.protocol);
      socket.send(message.build && !isUpgraded ? JSON.stringify({ ...message, build }) : text);
    });
  });
  const code = await startParty(ana);
  await press(ana, 'I’m playing too');
  await enter(ana, 'Ana');
  // Not by the short link, since no route sees what a redirect leads to.
  await ben.goto(`./#/room/${code}`);
  await enter(ben, 'Ben');
  await alternate(ana, ben, 'c3 c2 b2 c4');
  expect(await buildOf(ben)).toBe(build);
  expect(await buildOf(ana)).not.toBe(build);

  await ownServer.kill('SIGTERM');
  await expect(notice(ben)).toBeVisible();
  isUpgraded = true;
  await host.stop();
  await ownServer.start();
  await alternate(ana, ben, 'd4 d3 b4 a5');
  expect(await buildOf(ben)).toBe(build);
  expect(protocols).toEqual([1, 1]);

  await attempt(ana, 'c3-d2');
  await expect.poll(() => protocols).toEqual([1, 1, 2]);
  expect(await buildOf(ben)).toBe(await buildOf(ana));
  await expect(verdict(ben)).toContainText('Ana wins!');
  await press(ana, 'Play again, Ben starts');
  await press(ben, 'Ana is ready. Play again!');
  await expect(headline(ben)).toHaveText('Your turn, Ben');
});
