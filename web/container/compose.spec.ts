import { once } from 'node:events';
import { request } from 'node:https';
import { expect } from '@playwright/test';
import { freePort } from '../tests/support/free-port';
import { Guests, WON_BY } from '../tests/support/guests';
import { visit } from '../tests/support/site';
import { compose } from './support/compose';
import { test } from './support/test';

test('without a domain, it says where to put one', () => {
  for (const domain of [undefined, '']) {
    expect(() => compose(domain)).toThrow('write DOMAIN=party.example');
  }
});

test('only Caddy can reach the server, whose rooms are in a volume', ({ container }) => {
  const { services, networks } = compose('party.example');
  const { ports, volumes, networks: joined } = services.tostadas;
  expect(ports).toBeUndefined();
  expect(Object.keys(joined).map((name) => networks[name].internal)).toEqual([true]);
  expect(services.caddy.networks).toMatchObject(joined);
  const { Volumes, ExposedPorts } = container().config;
  expect(volumes.map(({ target }) => target)).toEqual(Object.keys(Volumes));
  const proxied = /reverse_proxy tostadas:(\d+)/.exec(services.caddy.entrypoint[2])[1];
  expect(Object.keys(ExposedPorts)).toEqual([`${proxied}/tcp`]);
});

test('a party over HTTPS goes on across a restart', async ({ composeUp, page, context }) => {
  const port = await freePort();
  const home = `https://localhost:${port}/`;
  const server = await composeUp(home, port);
  const tab = {
    goto: (path: string) => page.goto(home + path),
    evaluate: page.evaluate.bind(page),
  };
  const guests = await Guests.gather(tab);
  const screen = await context.newPage();
  await screen.setViewportSize({ width: 1280, height: 720 });
  // This waits for the offline app, which a room's own pages do not fetch.
  await visit(screen, home);
  await screen.goto(`${home}#/screen/${guests.code}`);
  expect((await guests.look()).room.join_url).toBe(`${home}r/${guests.code}`);
  await guests.join('Ana', 'Ben', 'Cy', 'Di');
  await guests.start({ kind: 'winner_stays' });
  const [table] = await guests.called();
  await guests.ready(table);
  await guests.play(table, WON_BY.x, 0, 4);

  expect(await server.stop()).toBe(0);
  await server.start();
  // This drops the guests' sockets, which may not yet know that they are closed.
  await page.reload();
  await guests.play(table, WON_BY.x, 4);
  await guests.end();
  const winner = (await guests.look()).room.guests.find(({ id }) => id === table.players.x);
  await expect(screen.locator('.dais')).toContainText(winner.name);
});

test('limits count each visitor, whatever address they claim', async ({ composeUp }) => {
  const port = await freePort();
  const server = await composeUp('localhost', port, { TOSTADAS_MAX_ROOM_RATE: '1' });
  expect(server.banner).toContain('On a phone, open https://localhost');
  const createRoom = async (localAddress: string, claimed: string) => {
    const headers = { 'x-forwarded-for': claimed };
    const options = { method: 'POST', family: 4, localAddress, headers, rejectUnauthorized: false };
    const asked = request(`https://localhost:${port}/api/rooms`, options).end();
    return (await once(asked, 'response'))[0].resume().statusCode;
  };
  expect(await createRoom('127.0.0.2', '203.0.113.1')).toBe(201);
  expect(await createRoom('127.0.0.2', '203.0.113.2')).toBe(429);
  expect(await createRoom('127.0.0.3', '203.0.113.2')).toBe(201);
});
