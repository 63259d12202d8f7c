// What a release left behind, in a folder of `testdata/released`. `web/release` writes one.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { lookAt } from './guests';
import { type Server, tostadas } from './server';

export const RELEASED = fileURLToPath(new URL('../../../testdata/released', import.meta.url));
export const PUZZLE_DAY = '2027-01-04T12:00:00';

export const readJson = (folder: string, file: string) =>
  JSON.parse(readFileSync(join(folder, file), 'utf8'));

/** Starts a server on a copy of a release's database, in which nothing has expired. */
export function startOn(server: Server, folder: string) {
  server.restore(join(folder, 'rooms.db'));
  return server.start('--expire-after', '100years');
}

/** A download without what a later release may add to it: columns at the end, and tags. */
export function withoutAdditions(now: string, then: string) {
  const tagsIn = (text: string): string[] => text.match(/^\[\w+ /gm) ?? [];
  const isKnown = (line: string) => tagsIn(line).every((tag) => tagsIn(then).includes(tag));
  if (tagsIn(then).length > 0) return now.split('\n').filter(isKnown).join('\n');
  const rows = then.split('\r\n');
  return now
    .split('\r\n')
    .map((row, at) => (row.startsWith(`${rows[at]},`) ? rows[at] : row))
    .join('\r\n');
}

/** What programs are told about a release's rooms and its record, without the running timers. */
export async function answers(page: Page, server: Server, folder: string, codes: string[]) {
  const get = (path: string) => page.request.get(`${server.url}api/${path}`);
  await page.goto(`${server.url}icon.svg`);
  const rooms: Record<string, { files: string[]; [part: string]: unknown }> = {};
  for (const code of codes) {
    const { room, tables } = await lookAt(page, code);
    const { guests, format, settings, party } = room;
    rooms[code] = {
      info: await (await get(`rooms/${code}`)).json(),
      room: { guests, format, settings, standings: party.standings },
      tables: tables.map(({ at, players, plies, view }) => ({ at, players, plies, view })),
      games: await (await get(`rooms/${code}/games`)).json(),
      files: await Promise.all(
        ['games.txt', 'games.csv', 'results.csv'].map(async (file) =>
          (await get(`rooms/${code}/${file}`)).text(),
        ),
      ),
    };
  }
  const position = 'o..../.xox./..xo./.xo../..... x';
  return {
    rooms,
    route: await (await get(`analyze?${new URLSearchParams({ position })}`)).json(),
    analyze: JSON.parse(tostadas('analyze', '--json', '--rules', 'classic', position)),
    solve: JSON.parse(tostadas('solve', '--json', '--rules', 'tostadas,no-center')),
    review: JSON.parse(tostadas('review', '--json', join(folder, 'game.txt'))),
  };
}
