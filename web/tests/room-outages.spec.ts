import type { Page } from '@playwright/test';
import { Guests } from './support/guests';
import { loadLanguages } from './support/languages';
import { expectPresentable } from './support/looks';
import { lookOutFor } from './support/party';
import { alternate, expect, join, notice, seat, seatPair, startParty, test } from './support/room';
import {
  attempt,
  button,
  expectPieces,
  expectPly,
  headline,
  hint,
  pageTitle,
  press,
  verdict,
} from './support/table';

/** How long a phone waits for an answer before it connects anew. */
const PATIENCE_MS = 4000;

test('a phone that reloads is back in its seat', { tag: '@quick' }, async ({ phone }) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, 'c3');
  await ben.reload();
  await ana.reload();
  await alternate(ben, ana, 'c2 b2');
  await expectPieces(ben, 'gold', 'b2 c3');
});

test('a phone that goes offline is seen to be away, and returns by itself', async ({
  ownServer,
  phone,
  networkTo,
}) => {
  await ownServer.start('--drop-after', '4s');
  const wifi = await networkTo(ownServer);
  const { ana, ben } = await seatPair(await phone(ownServer), await phone(wifi));
  wifi.cut();
  await attempt(ana, 'c3');
  await expect(hint(ana)).toHaveText('Ben is away. Their seat is kept.');
  await expect(seat(ana, 'Ben')).toContainText('away');
  await expect(notice(ben)).toHaveText('Reconnecting… Your seat is safe.');
  await expectPly(ben, 0);

  wifi.mend();
  await expect(headline(ben)).toHaveText('Your turn, Ben');
  await expect(notice(ben)).toHaveCount(0);
  await expect(seat(ana, 'Ben')).not.toContainText('away');
  await alternate(ben, ana, 'c2');
});

test('a move or a resignation counts once, with no complaint, though its answer is lost', async ({
  server,
  phone,
  networkTo,
}) => {
  const wifi = await networkTo(server);
  const [ana, ben] = [await phone(), await phone(wifi)];
  await ben.clock.install();
  await seatPair(ana, ben);
  await alternate(ana, ben, 'c3');
  wifi.loseReplies();
  const sawUnconfirmed = await lookOutFor(ben, '.table:not([data-ply]) [data-piece=c2]');
  await attempt(ben, 'c2');
  await sawUnconfirmed();
  await expectPly(ana, 2);
  await ben.clock.runFor(PATIENCE_MS);
  await expectPly(ben, 2);
  await alternate(ana, ben, 'b2');
  await expect(hint(ben)).toHaveText('Drop a piece on any empty square.');
  await expectPieces(ana, 'blue', 'c2');

  const answers: unknown[] = [];
  ben.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => answers.push(JSON.parse(`${payload}`).type)),
  );
  await press(ben, 'More', 'Resign');
  wifi.loseReplies();
  await press(ben, 'Resign');
  await expect(verdict(ana)).toContainText('Ben resigned.');
  await ben.clock.runFor(PATIENCE_MS);
  await expect.poll(() => answers).toContain('answer');
  await expect(verdict(ben)).toContainText('Ben resigned.');
  expect(await notice(ben).allTextContents()).toEqual([]);
});

test('a request for tables, which gets no reply, is no sign of a dead socket', async ({
  phone,
}) => {
  const [guests, ben] = [await Guests.gather(await phone()), await phone()];
  const sent: string[] = [];
  ben.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(`${payload}`)));
  await ben.clock.install({ time: 0 });
  await ben.clock.pauseAt(60_000);
  await guests.join('Ana');
  await join(ben, guests.code, 'Ben');
  await expectPly(ben, 0);
  await ben.clock.runFor(500);
  // It follows the series’ table anyway, so nothing changes.
  const before = sent.length;
  await ben.goto(`./#/room/${guests.code}/lobby`);
  await expect.poll(() => sent.slice(before).join()).toContain('follow');
  await ben.clock.runFor(PATIENCE_MS);
  await ben.clock.resume();
  await guests.play((await guests.look()).tables[0], 'c3');
  await expect(button(ben, 'Your turn! Back to your game')).toBeVisible();
  expect(sent.filter((text) => text.includes('"hello"'))).toHaveLength(1);
});

test('clocks ignore a jump of the device’s date, and are right after it has slept', async ({
  phone,
}) => {
  const guests = await Guests.gather(await phone());
  await guests.host({ type: 'set_clock', clock: { seconds: 7200, free_seconds: 0 } });
  await guests.join('Ana');
  const ben = await join(await phone(), guests.code, 'Ben');
  await guests.play((await guests.look()).tables[0], 'c3');
  const clock = seat(ben, 'Ben').getByRole('timer');
  await expect(clock).toHaveText(/^11\d:/);
  const setBack = (name: string, minutes: number) =>
    ben.evaluate(`{
      const now = ${name}.now.bind(${name});
      ${name}.now = () => now() - ${minutes * 60_000};
    }`);

  await setBack('Date', -60);
  await expect(clock).not.toHaveText(await clock.innerText());
  expect(await clock.innerText()).toMatch(/^11\d:/);

  // Sleep stops this clock, and the socket may outlast it.
  await setBack('performance', 60);
  await ben.evaluate(() => dispatchEvent(new Event('pageshow')));
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(clock).toHaveText(/^11\d:/);
  await expect(clock).not.toHaveText(await clock.innerText());
});

test('a slow button shows that it waits, and an impatient tap adds no second bot', async ({
  phone,
}) => {
  const host = await phone();
  const held: (() => void)[] = [];
  await host.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      if (JSON.parse(`${text}`).type !== 'command') return server.send(text);
      held.push(() => server.send(text));
      // Its answer keeps the page from giving the connection up.
      server.send(JSON.stringify({ type: 'ping' }));
    });
  });
  async function deliver() {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    for (const send of held.splice(0)) send();
    await expect(host.getByRole('dialog')).toBeHidden();
  }
  await startParty(host);
  await press(host, 'More', 'Add a bot', /^Mild/, /^Mild/);
  await deliver();

  await press(host, 'Mild bot', 'Remove from the party');
  await expect(button(host, 'Remove from the party')).toHaveAttribute('aria-busy', 'true');
  await deliver();
  await expect(host.locator('.guest')).toHaveCount(0);
});

test('a network on which every answer takes five seconds still gets a guest in', async ({
  phone,
}) => {
  const code = await startParty(await phone());
  const ana = await phone();
  await ana.clock.install();
  const held: (() => void)[] = [];
  await ana.routeWebSocket(/socket$/, (socket) => {
    socket.connectToServer().onMessage((text) => held.push(() => socket.send(text)));
  });
  await ana.goto(`./r/${code}`);
  async function isInAfterSlowAnswers(): Promise<boolean> {
    const answers = held.splice(0);
    if (answers.length > 0) await ana.clock.runFor(5000);
    for (const deliver of answers) deliver();
    return button(ana, 'Join').isVisible();
  }
  await expect.poll(isInAfterSlowAnswers, { timeout: 90_000 }).toBe(true);
});

test('a series carries on across kill -9, with a move made while the server was down', async ({
  ownServer,
  phone,
}) => {
  await ownServer.start();
  const { ana, ben } = await seatPair(await phone(ownServer), await phone(ownServer));
  await alternate(ana, ben, 'a1');
  await press(ben, 'More', 'Resign', 'Resign', 'Play again, Ben starts');
  await press(ana, /Play again/);
  await expectPly(ben, 0);
  await alternate(ben, ana, 'c3 c2 b2 c4');
  await loadLanguages(ben);

  await ownServer.kill();
  await expect(notice(ben)).toHaveText('Reconnecting… Your seat is safe.');
  await attempt(ben, 'c3');
  await expect(hint(ben)).toHaveText('That move isn’t allowed.');
  await attempt(ben, 'd4');
  await expect(hint(ben)).toHaveText('Your move will be sent once you’re connected.');
  await attempt(ben, 'e5');
  await expectPieces(ben, 'blue', 'b2 c3 d4');
  await expectPresentable(ben, 'room-down');

  await ownServer.start();
  await expectPly(ana, 5);
  await alternate(ana, ben, 'd3 b4 a5 c3-d2');
  await expect(verdict(ana)).toContainText('Ben wins!');
  await expect(ana.locator('.score')).toHaveText('Ana 1 – Ben 1');
});

test('a tab from an older release reloads once its game is over, and only once', async ({
  phone,
}) => {
  const ben = await phone();
  let build: string | undefined;
  let hangUp = () => {};
  await ben.routeWebSocket(/socket$/, (socket) => {
    hangUp = () => socket.close();
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(`${text}`);
      socket.send(JSON.stringify(build && message.build ? { ...message, build } : message));
    });
  });
  let loads = 0;
  ben.on('load', () => loads++);
  const { ana } = await seatPair(await phone(), ben);
  build = 'index-newer.js';
  hangUp();
  await alternate(ana, ben, 'c3 c2 b2');
  expect(loads).toBe(1);

  await press(ana, 'More', 'Resign', 'Resign');
  await expect.poll(() => loads).toBe(2);
  await press(ben, /Play again/);
  await expect(button(ana, 'Ben is ready. Play again!')).toBeVisible();
  expect(loads).toBe(2);
});

test('a tab that newer ones have replaced says so, and can take over again', async ({ phone }) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  for (let tabs = 0; tabs < 4; tabs++) {
    const tab = await ben.context().newPage();
    await tab.goto(ben.url());
    await expectPly(tab, 0);
  }
  await expect(pageTitle(ben)).toHaveText('You’re playing somewhere else');
  await press(ben, 'Play here instead');
  await alternate(ana, ben, 'c3 c2');
});

async function openTurnedAway(page: Page, reason: string) {
  await page.routeWebSocket(/socket$/, (socket) =>
    socket.onMessage(() => socket.send(JSON.stringify({ type: 'bye', reason }))),
  );
  await page.goto('./#/room/KZRMT', { waitUntil: 'commit' });
}

for (const [reason, words] of [
  ['storage', 'The server can’t save.'],
  ['crowded', 'The server is full right now.'],
  ['not_yet_invented', 'Can’t reach the server.'],
]) {
  test(`the farewell ${reason} is put in plain words`, async ({ phone }) => {
    const page = await phone();
    await openTurnedAway(page, reason);
    await expect(page.getByText(words)).toBeVisible();
  });
}

test('a page whose protocol is refused reloads, and then says so', async ({ phone }) => {
  const page = await phone();
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  await openTurnedAway(page, 'unsupported_protocol');
  // The words show before the reload too, and Chromium can hang if it is closed during one.
  await expect.poll(() => loads).toBe(2);
  await expect(pageTitle(page)).toHaveText('Tostadas has been updated');
});
