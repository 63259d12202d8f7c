// The browser's half of `cargo xtask bench traffic`, which judges and prints the figures.

import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { TableView } from '../src/base/generated/party';
import { Guests } from '../tests/support/guests';
import { Onlooker } from '../tests/support/onlooker';
import { expect, join, test } from '../tests/support/room';
import { openScreen } from '../tests/support/screen';
import { attempt, expectPly, press } from '../tests/support/table';

const { FIGURES = '' } = process.env;
const GUESTS = 64;
const GAME = 'b2 a1 d2 a2 b4 e1 c5 e2 c5-c4 a1-b1 c4-d5 b1-a1 d5-d4';
const MOVES = GAME.split(' ');

/** The bytes that a page receives, by the step of the evening and by what they tell of. */
function meter(page: Page, step: () => string) {
  const [steps, parts]: Record<string, number>[] = [{}, {}];
  const add = (sums: Record<string, number>, name: string, bytes: number) => {
    sums[name] = (sums[name] ?? 0) + bytes;
  };
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const length = Buffer.byteLength(payload);
      let bytes = length + (length < 126 ? 2 : length < 65_536 ? 4 : 10);
      add(steps, step(), bytes);
      const message = JSON.parse(`${payload}`);
      for (const part of ['you', 'room', 'outlines', 'tables']) {
        if (message.type !== 'changes' || !message[part]) continue;
        const own = Buffer.byteLength(JSON.stringify(message[part]));
        add(parts, `changes.${part}`, own);
        bytes -= own;
      }
      add(parts, message.type, bytes);
    }),
  );
  return { steps, parts };
}

test('traffic', async ({ phone }) => {
  test.setTimeout(0);
  const guests = await Guests.open(await phone());
  const pages = { guest: await phone(), host: await phone(), screen: await phone() };
  let step = 'joining';
  const figures = Object.entries(pages).map(([name, page]) => [name, meter(page, () => step)]);
  const onlookers = Object.values(pages).map((page) => new Onlooker(page));
  const everybodySees = (isSo: Parameters<Onlooker['until']>[0]) =>
    Promise.all(onlookers.map((it) => it.until(isSo)));
  const { guest, host, screen } = pages;

  await host.goto(`./#/room/${guests.code}?host=${guests.hostKey}`);
  await expect(host.locator('.room-code')).toBeVisible();
  await openScreen(screen, guests);
  await join(guest, guests.code, 'Guest 1');
  // Each step waits for the one before, so that the server merges as little as in a real evening.
  for (let number = 2; number <= GUESTS; number++) {
    await guests.join(`Guest ${number}`);
    await everybodySees(({ room }) => room.guests.length === number);
  }
  const [{ you }] = await everybodySees(({ room }) => room.guests.length === GUESTS);

  step = 'the call';
  await guests.start({ kind: 'swiss' });
  const tables = await guests.called();
  expect(tables).toHaveLength(GUESTS / 2);
  const own = tables.find(({ players }) =>
    [players.x, players.o].includes(you.guest ?? 0),
  ) as TableView;
  const others = tables.filter((table) => table !== own);
  const starts = own.players.x === you.guest;
  await guests.ready(...others);
  await guests.send([own.players[starts ? 'o' : 'x'], { type: 'ready', game: own.at.game }]);
  await press(guest, 'I’m ready');

  step = 'own game';
  for (const [ply, move] of MOVES.entries()) {
    if (starts === (ply % 2 === 0)) {
      await expect(guest.locator(`.my-turn .table[data-ply="${ply}"]`)).toBeVisible();
      await attempt(guest, move);
    } else {
      await onlookers[0].until(({ tables }) =>
        tables.some(({ at, pace }) => at.game === own.at.game && !pace?.call),
      );
      await guests.play(own, GAME, ply, ply + 1);
    }
    await expectPly(guest, ply + 1);
  }

  step = 'other games';
  await guest.goto(`./#/room/${guests.code}/lobby`);
  await expect(guest.locator('.table-card').first()).toBeInViewport();
  for (const ply of MOVES.keys()) {
    for (const table of others) {
      await guests.play(table, GAME, ply, ply + 1);
      if (ply < MOVES.length - 1) continue;
      await everybodySees(({ outlines }) => outlines.find(({ id }) => id === table.id)?.ending);
    }
  }
  const [{ room }] = await everybodySees(({ room }) =>
    room.party.standings.every(({ wins, losses }) => wins + losses === 1),
  );
  writeFileSync(FIGURES, JSON.stringify(Object.fromEntries(figures)));
  expect(room.party.standings).toHaveLength(GUESTS);
});
