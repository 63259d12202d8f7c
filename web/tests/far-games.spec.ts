// Games by link and rooms for two on the home screen, and the Far away screen.

import type { Page } from '@playwright/test';
import type { PairStatus } from '../src/base/generated/party';
import { reply, send, startSeries, withShareSheet } from './support/by-link';
import { Guests, WON_BY } from './support/guests';
import { cards, comeBack, FAR_AWAY, PLAY, saved } from './support/home';
import { expectPresentable } from './support/looks';
import { expect, test } from './support/room';
import { ALL_DOWN, button, expectPly, openWithStorage, play, press } from './support/table';

const NOW = new Date('2027-01-10T20:00:00').getTime();
const HOUR = 3600_000;
const STATUS = '**/api/pairs/status';

function known(code: string, name: string, hoursAgo: number, status: Partial<PairStatus> = {}) {
  const opponent = { name, character: name.length, present: false, left: false };
  const board = { pieces: { x: ['c3'], o: [] }, gold: 'x', last: 'c3' };
  const plain = { strangers: false, waiting: null, rematch_wanted: false, board };
  return {
    status: { code, opponent, wins: 0, losses: 0, draws: 0, ...plain, ...status },
    time: NOW - hoursAgo * HOUR,
    isSeen: true,
  };
}

function byLink(opponent: string, hoursAgo: number, waiting: string | null, wins = 0, losses = 0) {
  const id = `${opponent.length}${hoursAgo}`;
  const query = `id=${id}&moves=c3.b2.d4&you=gold`;
  return { id, query, opponent, waiting, wins, losses, draws: 0, time: NOW - hoursAgo * HOUR };
}

const keysOf = (code: string, token = crypto.randomUUID() as string) => ({
  code,
  token,
  hostKey: null,
  kept: 0,
});

/** A room in which Ana has opened with b2, and what her browser would have stored of it. */
async function roomAgainst(page: Page, name: string, hoursAgo: number) {
  const guests = await Guests.pair(page);
  const [ana] = await guests.join('Ana', name);
  const [table] = (await guests.look()).tables;
  await guests.play(table, WON_BY.x, 0, 1);
  const board: PairStatus['board'] = { pieces: { x: ['b2'], o: [] }, gold: 'x', last: 'b2' };
  return {
    keys: keysOf(guests.code, guests.tokens.get(ana)),
    known: known(guests.code, name, hoursAgo, { board }),
    play: (from: number, to?: number) => guests.play(table, WON_BY.x, from, to),
  };
}

/** Lets the time pass after which home asks again, and waits for that request to end. */
async function nextLook(page: Page) {
  const asked = page.waitForRequest(STATUS);
  await page.clock.fastForward(30_000);
  await (await (await asked).response())?.finished();
}

const places = (page: Page) =>
  page
    .locator('.home a, .home button')
    .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));

test('a move in a room changes its card in place, and only the server’s word removes one', async ({
  page,
  phone,
}) => {
  const others = await phone();
  await others.goto('./icon.svg');
  const ben = await roomAgainst(others, 'Ben', 1);
  const grandma = await roomAgainst(others, 'Grandmother', 2);
  const [sockets, requests] = [[] as string[], [] as string[]];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  page.on('request', (it) => it.url().includes('/api/') && requests.push(it.url()));
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install({ time: NOW });
  await page.clock.pauseAt(NOW + 1000);
  const first = page.waitForResponse(STATUS);
  await openWithStorage(
    page,
    '',
    saved({
      // The server has no third room, as when it has expired.
      rooms: { rooms: [ben.keys, grandma.keys, keysOf('KZRMT')] },
      pairs: { rooms: [ben.known, grandma.known, known('KZRMT', 'Cara', 0, { waiting: 'move' })] },
    }),
  );
  await first;
  // News that comes at a glance may still change the order.
  await expect(cards(page)).toHaveText([/^Waiting for Ben /, /^Waiting for Grandmother /]);
  expect(requests).toHaveLength(1);
  await comeBack(page);
  await expect(button(page, /more/)).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready.then(() => null));
  const before = await places(page);

  await grandma.play(1, 2);
  await nextLook(page);
  await expect(cards(page)).toHaveText([
    'Waiting for Ben No wins yet',
    'Your move against Grandmother No wins yet',
  ]);
  await expect(cards(page).last().locator('[data-piece]')).toHaveCount(2);
  await expect(button(page, FAR_AWAY)).toHaveText('Far away 1 waits for you');
  expect(await places(page)).toEqual(before);

  // Ana has won on another device.
  await ben.play(1);
  await comeBack(page);
  const news = ['Game over against Ben You lead 1–0', 'Your move against Grandmother No wins yet'];
  await expect(button(page, FAR_AWAY)).toHaveText('Far away 2 wait for you');
  await page.clock.fastForward(1000);
  await expect
    .poll(async () => (await cards(page).allTextContents()).map((it) => it.trim()).sort())
    .toEqual(news);

  const faults = [
    { status: 503, json: { error: { code: 'server_full' } } },
    { status: 200, body: '<h1>Sign in to this network</h1>' },
    { status: 200, json: { pairs: [{ code: ben.keys.code }], unread: [] } },
    { status: 200, json: { pairs: [], unread: [ben.keys.code, grandma.keys.code] } },
    null,
  ];
  for (const fault of faults) {
    await page.route(STATUS, (route) => (fault ? route.fulfill(fault) : route.abort()));
    await nextLook(page);
  }
  await page.reload();
  await expect(cards(page)).toHaveText(news);
  expect(sockets).toEqual([]);

  await page.route(STATUS, (route) => route.fulfill({ json: { pairs: [], unread: [] } }));
  await nextLook(page);
  await expect(cards(page)).toHaveText([/No longer here/, /No longer here/]);
  await comeBack(page);
  await expect(cards(page)).toHaveCount(0);
});

test('a game by link is on both players’ homes, which ask the server nothing', async ({
  phone,
}) => {
  const [ana, ben] = [await phone(), await phone()];
  const requests: string[] = [];
  ana.on('request', (it) => it.url().includes('/api/') && requests.push(it.url()));
  for (const page of [ana, ben]) await withShareSheet(page);
  await startSeries(ana, './', 'Ana', 'Ben');
  await play(ana, 'c3');
  await press(ana, 'Home');
  await press(ana, /^Send the link to Ben /);
  const answer = await reply(ben, await send(ana), 'b2');
  await press(ben, 'Home');
  await expect(cards(ben)).toHaveText(['Waiting for Ana No wins yet']);
  await ana.goto(answer);
  await expectPly(ana, 2);
  await press(ana, 'Home', /^Your move against Ben /);
  await expectPly(ana, 2);
  expect(requests).toEqual([]);
});

test('many games keep home tidy, in order, and can be removed under Far away', async ({ page }) => {
  const long = 'Maximiliane-Wilhelmine W';
  const rooms = [
    known('BBBBB', 'Dev', 1, { wins: 2, losses: 2 }),
    known('CCCCC', long, 3, { waiting: 'rematch', rematch_wanted: true, wins: 10, losses: 12 }),
    known('DDDDD', '<b>Eli</b>', 4, { waiting: 'answer' }),
    known('FFFFF', '', 6, { waiting: 'move', opponent: null }),
  ];
  const games = [
    byLink('Ben', 2, 'move', 4, 3),
    byLink('Farah', 5, 'rematch', 0, 1),
    byLink('Gus', 31 * 24, 'move'),
  ];
  await page.clock.setFixedTime(NOW);
  await page.route(STATUS, (route) => route.abort());
  await openWithStorage(
    page,
    '',
    saved({
      rooms: { rooms: rooms.map(({ status }) => keysOf(status.code)) },
      pairs: { rooms },
      'by-link': { games },
      series: { moves: ALL_DOWN.split(' ') },
    }),
  );
  await expect(cards(page)).toHaveCount(2);
  await expect(button(page, FAR_AWAY)).toHaveText('Far away 3 wait for you');
  await expect(button(page, PLAY)).toBeVisible();
  await expectPresentable(page, 'home-many');
  await press(page, '5 more · 2 wait for you');
  await expect(page.getByRole('dialog').locator('.home-card')).toHaveText([
    'Your move against Ben You lead 4–3',
    /^Maximil.*… wants a rematch You trail 10–12/,
    '<b>Eli</b> waits for your answer No wins yet',
    /^Resume Gold vs Blue/,
    'Waiting for Dev Level at 2–2',
    'Play Farah again? You trail 0–1',
    'Waiting for your friend Code FFFFF',
  ]);
  await expectPresentable(page, 'home-all-cards', { mayScroll: true });

  await press(page, 'Close', FAR_AWAY);
  await expect(cards(page)).toHaveCount(7);
  await expect(cards(page).nth(3)).toHaveText('Your move against Gus No wins yet By link · Dec 10');
  await expectPresentable(page, 'far-away', { mayScroll: true });
  await press(page, 'Remove the game against Ben', 'Cancel');
  await press(page, 'Remove the game against Gus', 'Remove');
  await press(page, 'Remove the invitation', 'Remove');
  await expect(cards(page)).toHaveCount(5);
  await page.reload();
  await expect(cards(page)).toContainText(['Ben', 'Maximil', 'Eli', 'Dev', 'Farah']);
  await expect(cards(page)).toHaveCount(5);
});

test('Far away has three ways, or two where strangers are switched off', async ({
  page,
  ownServer,
}) => {
  const ways = page.locator('.far-ways').getByRole('link');
  await page.goto('./');
  await press(page, FAR_AWAY);
  await expect(ways).toHaveText([/^By link /, /^A room for two /, /^Find a player /]);
  const links = await ways.evaluateAll((all) => all.map((way) => way.getAttribute('href')));
  expect(links).toEqual(['#/turn', '#/invite', '#/find']);
  await expectPresentable(page, 'far-ways');

  // An answer that comes after the screen moves nothing.
  await ownServer.start('--no-strangers');
  let answer = () => {};
  const held = new Promise<void>((done) => {
    answer = done;
  });
  await page.route('**/api/line', (route) => held.then(() => route.continue()));
  await page.goto(`${ownServer.url}#/far`);
  await expect(ways).toHaveCount(3);
  await page.evaluate(() => document.fonts.ready.then(() => null));
  const before = await page.locator('.far-ways').boundingBox();
  answer();
  await expect(ways).toHaveCount(2);
  expect(await page.locator('.far-ways').boundingBox()).toEqual(before);
  await press(page, 'Home', FAR_AWAY);
  await expect(page.locator('.way')).toHaveText([/^By link /, /^A room for two /]);
});
