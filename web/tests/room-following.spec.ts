import type { Page } from '@playwright/test';
import { STAY_MS } from '../src/room/big-screen/director/direct';
import type { RoomState } from '../src/room/connection/state';
import { Guests, WON_BY } from './support/guests';
import { Onlooker } from './support/onlooker';
import { expect, join, notice, test } from './support/room';
import { featured, holdTime, openScreen } from './support/screen';
import { attempt, expectPieces, expectPly, pageTitle, press } from './support/table';

/** A Swiss with this many tables of bare sockets, and a phone that only watches. */
async function watchSwiss(bare: Page, page: Page, count: number) {
  const guests = await Guests.gather(bare);
  await join(page, guests.code, 'Zoe', { watching: true });
  await guests.join(...Array.from({ length: 2 * count }, (_, at) => `Guest ${at + 1}`));
  await guests.start({ kind: 'swiss', rounds: 2 });
  const tables = await guests.called();
  await guests.ready(...tables);
  return { guests, tables };
}

const followed = ({ tables }: RoomState) => tables.map(({ id }) => id).join(' ');
const card = (page: Page, table: number) => page.locator(`.table-card a[href$="/table/${table}"]`);

/** Waits until a page has all that was sent so far, and gives the tables at which it got moves. */
async function movesHeard(guests: Guests, onlooker: Onlooker) {
  const { room } = await onlooker.until(() => true);
  await guests.host({ type: 'set_locked', locked: !room.locked });
  const { tables } = await onlooker.until((now) => now.room.locked !== room.locked);
  const played = onlooker.messages
    .splice(0)
    .flatMap((it) => (it.type === 'played' ? it.table : []));
  const whole = tables.filter(({ at }) => at.ply > 0).map(({ id }) => id);
  return [...new Set([...played, ...whole])].sort((a, b) => a - b);
}

test('a phone gets no moves of other tables until it watches one', async ({ phone }) => {
  const [guests, ana] = [await Guests.gather(await phone()), await phone()];
  const onlooker = new Onlooker(ana);
  await join(ana, guests.code, 'Ana');
  await guests.join('Ben', 'Cy', 'Di', 'Ed', 'Flo');
  await guests.start({ kind: 'swiss', rounds: 2 });
  const { you } = await onlooker.until(() => true);
  const tables = await guests.called();
  const others = tables.filter(({ players }) => !Object.values(players).includes(you.guest ?? 0));
  await guests.ready(...others);
  await onlooker.until(({ outlines, tables }) => outlines.length === 3 && tables.length === 1);
  for (const table of others) await guests.play(table, WON_BY.x, 0, 2);
  expect(await movesHeard(guests, onlooker)).toEqual([]);

  // The page may be behind its socket, and leaves a link to a table that it does not know.
  await expect(pageTitle(ana)).toContainText('house rules');
  const lobbies = await ana.evaluateHandle(() => {
    const seen = { count: 0 };
    const look = () => (seen.count += document.querySelectorAll('.lobby').length);
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    return seen;
  });
  await ana.goto(`./#/room/${guests.code}/table/${others[0].id}`);
  await expectPly(ana, 2);
  for (const table of others) await guests.play(table, WON_BY.x, 2, 3);
  await expectPieces(ana, 'gold', 'b2 d2');
  expect(await movesHeard(guests, onlooker)).toEqual([others[0].id]);
  expect(await lobbies.jsonValue()).toEqual({ count: 0 });
});

test('the lobby follows only the boards in sight', async ({ phone }) => {
  const zoe = await phone();
  const onlooker = new Onlooker(zoe);
  const { guests, tables } = await watchSwiss(await phone(), zoe, 20);
  await onlooker.until((state) => followed(state) === '1 2 3 4');
  for (const table of tables) await guests.play(table, WON_BY.x, 0, 1);
  expect(await movesHeard(guests, onlooker)).toEqual([1, 2, 3, 4]);

  await zoe.getByText('16 more tables').click();
  await card(zoe, 20).scrollIntoViewIfNeeded();
  await expect(card(zoe, 20).locator('[data-piece]')).toHaveCount(1);
  await onlooker.until(({ tables }) => tables[0]?.id > 5);

  const setHidden = (value: boolean) =>
    zoe.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await onlooker.until((state) => followed(state) === '');
  await guests.play(tables[19], WON_BY.x, 1, 2);
  await setHidden(false);
  await expect(card(zoe, 20).locator('[data-piece]')).toHaveCount(2);
});

test('on a slow link, a card says that its board is on its way', async ({ phone }) => {
  const zoe = await phone();
  let release = () => {};
  const released = new Promise<void>((settle) => (release = settle));
  await zoe.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (text) => {
      if (JSON.parse(`${text}`).tables?.includes(5)) await released;
      server.send(text);
    });
  });
  await watchSwiss(await phone(), zoe, 5);
  await zoe.getByText('1 more table').click();
  await expect(card(zoe, 5)).toContainText('One moment…');
  await expect(card(zoe, 5).locator('.board')).toHaveCSS('opacity', '0.35');
  await card(zoe, 5).click();
  release();
  await expectPly(zoe, 0);
});

test('a host is warned of games at tables that are out of sight', async ({ phone }) => {
  const [guests, host] = [await Guests.gather(await phone()), await phone()];
  await guests.join(...Array.from({ length: 12 }, (_, at) => `Guest ${at + 1}`));
  await guests.start({ kind: 'swiss', rounds: 2 });
  const tables = await guests.called();
  await guests.ready(tables[5]);
  await guests.play(tables[5], WON_BY.x, 0, 1);
  const { room } = await guests.look();
  await host.goto(`./#/room/${guests.code}?host=${guests.hostKey}`);
  await press(host, 'More', 'End the party');
  await expect(host.getByText('Games in progress are called off')).toBeVisible();
  await press(host, 'Carry on', 'Close');

  const player = room.guests.find(({ id }) => id === tables[5].players.x)?.name ?? '';
  await press(host, new RegExp(`^${player}\\b`), 'Remove from the party');
  await expect(host.getByText('They forfeit the game')).toBeVisible();
});

test('the big screen follows every table, and never shows a gap', async ({ phone }) => {
  const [guests, tv] = [await Guests.gather(await phone()), await phone()];
  await guests.join(...Array.from({ length: 12 }, (_, at) => `Guest ${at + 1}`));
  await guests.start({ kind: 'swiss', rounds: 2 });
  const tables = await guests.called();
  await guests.ready(...tables);
  const onlooker = new Onlooker(tv);
  const pass = await holdTime(tv);
  await openScreen(tv, guests);
  await expect(featured(tv, tables[0].at.game)).toBeVisible();
  const counts = await tv.evaluateHandle(() => {
    const counts = new Set<number>();
    const look = () => counts.add(document.querySelectorAll('.featured[data-game]').length);
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    return counts;
  });
  for (const table of tables) await guests.play(table, WON_BY.x, 0, 1);
  expect(await movesHeard(guests, onlooker)).toEqual([1, 2, 3, 4, 5, 6]);

  // Every other game stalls.
  await pass(STAY_MS);
  await guests.play(tables[5], WON_BY.x, 1, 2);
  await expect(featured(tv, tables[5].at.game).locator('[data-piece]')).toHaveCount(2);
  expect(await counts.evaluate((counts) => [...counts])).toEqual([1]);
});

test('a lost message is made up for, with no new connection', async ({ phone }) => {
  const [guests, ben] = [await Guests.gather(await phone()), await phone()];
  const sent: string[] = [];
  let losesNext = false;
  await ben.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      sent.push(JSON.parse(`${text}`).type);
      server.send(text);
    });
    server.onMessage((text) => {
      if (losesNext && JSON.parse(`${text}`).type === 'played') losesNext = false;
      else socket.send(text);
    });
  });
  await guests.join('Ana');
  await join(ben, guests.code, 'Ben');
  const [table] = (await guests.look()).tables;
  losesNext = true;
  await guests.play(table, 'c3');
  await guests.host({ type: 'set_help', help: true }, { type: 'set_locked', locked: true });
  await expectPieces(ben, 'gold', 'c3');
  await attempt(ben, 'c2');
  await expectPly(ben, 2);
  expect(sent.filter((type) => ['hello', 'refresh'].includes(type))).toEqual(['hello', 'refresh']);
});

test('a watched table is in the first message after a reload or an outage', async ({
  ownServer,
  phone,
}) => {
  await ownServer.start();
  const zoe = await phone(ownServer);
  const onlooker = new Onlooker(zoe);
  const { guests, tables } = await watchSwiss(await phone(ownServer), zoe, 6);
  const welcomed = () =>
    onlooker.messages
      .splice(0)
      .flatMap((it) => (it.type === 'welcome' ? it.tables : []))
      .map(({ id }) => id);
  await guests.play(tables[5], WON_BY.x, 0, 1);
  await zoe.getByText('2 more tables').click();
  await card(zoe, 6).click();
  await expectPly(zoe, 1);

  welcomed();
  await zoe.reload();
  await expectPly(zoe, 1);
  expect(welcomed()).toEqual([6]);

  await ownServer.kill();
  await expect(notice(zoe)).toBeVisible();
  await ownServer.start();
  await guests.play(tables[5], WON_BY.x, 1, 2);
  await expectPly(zoe, 2);
  expect(welcomed()).toEqual([6]);
  await expect(zoe).toHaveURL(/table\/6$/);
});

/** JSON with no spans of time, which differ from one reading to the next. */
const timeless = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (field, part) => (field === 'left' ? undefined : part)));

test('all through a seeded party, a page knows what a fresh welcome says', async ({ phone }) => {
  const [guests, zoe] = [await Guests.gather(await phone()), await phone()];
  const onlooker = new Onlooker(zoe);
  let seed = 7;
  function below(count: number) {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  }
  await join(zoe, guests.code, 'Zoe', { watching: true });
  await guests.join('Ana', 'Ben', 'Cy', 'Di', 'Ana');
  // Under these the chooser is not always the side to move.
  await guests.host({ type: 'set_rules', rules: 'tilted,alternate-2' });
  await guests.start({ kind: 'swiss', rounds: 2 });

  for (let round = 1; round <= 2; round++) {
    await guests.ready(...(await guests.called()));
    for (let step = 0; ; step++) {
      const { tables } = await guests.look();
      const known = async () => (await onlooker.until(() => true)).tables.map(({ raw }) => raw);
      const live = tables.filter(({ ending }) => !ending);
      if (live.length === 0) break;
      const playing = async () => timeless((await known()).filter(({ ending }) => !ending));
      await expect.poll(playing).toEqual(timeless(live));
      const { at, players, view } = live[below(live.length)];
      const move = view.legal[below(view.legal.length)];
      await guests.send([
        players[view.chooser],
        step < 30 ? { type: 'move', at, move } : { type: 'resign', at },
      ]);
    }
  }
  await expect(zoe.getByText('That’s the party!')).toBeVisible();

  const told = ({ you, room, outlines, tables }: RoomState) => ({ you, room, outlines, tables });
  const patched = await onlooker.until(({ room }) => room.party.phase === 'over');
  expect(onlooker.messages.filter(({ type }) => type === 'welcome')).toHaveLength(1);
  const fresh = onlooker.until(({ seq }) => seq === 0);
  await zoe.reload();
  expect(told(patched)).toEqual(told(await fresh));
});
