// What every way of installing must give. `cargo xtask test release` runs this on each one's binary.

import { Guests, WON_BY } from './support/guests';
import { alternate, expect, seatPair, test } from './support/room';
import { tostadas } from './support/server';
import { play, SQUARE_WIN, verdict } from './support/table';

test('it plays a game', async ({ page }) => {
  await page.goto('./#/play');
  await play(page, SQUARE_WIN);
  await expect(verdict(page)).toContainText('Gold wins');
});

test('it seats two phones', async ({ phone }) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, SQUARE_WIN);
  await expect(verdict(ben)).toContainText('Ana wins');
});

test('it hosts a party', async ({ page, phone }) => {
  const guests = await Guests.gather(page);
  await guests.join('Ana', 'Ben', 'Cy', 'Di');
  const screen = await phone();
  await screen.goto(`./#/screen/${guests.code}`);
  await guests.start({ kind: 'winner_stays' });
  const [table] = await guests.called();
  await guests.ready(table);
  await guests.play(table, WON_BY.x);
  await guests.end();
  const { party, guests: all } = (await guests.look()).room;
  expect(party.podium[0]).toBe(table.players.x);
  const winner = all.find(({ id }) => id === table.players.x)?.name;
  await expect(screen.locator('.dais')).toContainText(`${winner}`);
});

test('it analyzes a position', () => {
  const answer = JSON.parse(tostadas('analyze', '--json', 'o..../.xox./..xo./.xo../..... x'));
  expect(answer.moves[0]).toEqual({ move: 'c3-d2', value: { result: 'win', plies: 1 } });
});

test('it prints and serves the license notices', async ({ request }) => {
  const notices = tostadas('licenses');
  expect(await (await request.get('./licenses.txt')).text()).toBe(notices);
  for (const name of ['preact', 'fredoka', 'SIL OPEN FONT LICENSE', 'rusqlite', 'tungstenite']) {
    expect(notices).toContain(name);
  }
});
