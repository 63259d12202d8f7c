import { expect, type Page } from '@playwright/test';
import type { Encounter, Level, Rating } from '../../src/base/generated/engine';
import type { OwnGame } from '../../src/game/progress/history';

/** Blue leaves a threat to a big square unblocked, and Gold completes it. */
export const GOLD_WINS = 'rules=tostadas&moves=c3.c2.b2.c4.d4.d3.b4.a5.c3-d2&end=1-0.goal';
export const NOON = Date.UTC(2027, 0, 4, 12);

/** A game against a bot, as it is recorded: `x` wins it, and `o` loses it. */
export function ownGame(id: string, side: 'x' | 'o', time: number, level: Level = 'mild'): OwnGame {
  return { id, time, query: GOLD_WINS, side, opponent: { kind: 'bot', level }, counts: true };
}

/** Items for `openWithStorage`, from values that are of version 1 unless they say otherwise. */
export function items(entries: Record<string, object>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(entries).map(([name, value]) => [
      `tostadas:${name}`,
      JSON.stringify({ version: 1, ...value }),
    ]),
  );
}

export function saved(page: Page, name: string) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}'), `tostadas:${name}`);
}

export async function savedGames(page: Page): Promise<OwnGame[]> {
  return (await saved(page, 'history')).games ?? [];
}

export function allStored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** Writes letters under a key until the storage has room for only so many more. */
export function fillStorage(page: Page, key: string, room = 0) {
  return page.evaluate(
    ({ key, room }) => {
      let length = 0;
      for (let more = 2 ** 23; more >= 1; more /= 2) {
        try {
          localStorage.setItem(key, 'x'.repeat(length + more));
          length += more;
        } catch {
          // Half as much may fit.
        }
      }
      localStorage.setItem(key, 'x'.repeat(length - room));
    },
    { key, room },
  );
}

export async function expectCaughtUp(page: Page) {
  await expect.poll(() => saved(page, 'standing')).toMatchObject({ isBehind: false });
}

/** What the engine makes of these games of `ownGame`, asked afresh. */
export async function ratingsOf(page: Page, games: OwnGame[]): Promise<Rating[]> {
  const days = await page.evaluate(
    (times) => times.map((time) => (time - new Date(time).getTimezoneOffset() * 60_000) / 864e5),
    games.map(({ time }) => time),
  );
  const results = games.map(({ opponent, side }, at) => {
    const score = side === 'x' ? 'win' : 'loss';
    return { opponent, side, score, day: Math.floor(days[at] ?? 0) } as Encounter;
  });
  // From the page, which may know the server by a name of its own.
  const reply = await page.evaluate(
    async (body) => (await fetch('internal/engine', { method: 'POST', body })).json(),
    JSON.stringify({ rate: { results } }),
  );
  return reply.rate.ratings;
}

/** The history has just these games, in this order, each with the rating that those before lead to. */
export async function expectRated(page: Page, ids: string[]) {
  await expectCaughtUp(page);
  const games = await savedGames(page);
  expect(games.map(({ id }) => id)).toEqual(ids);
  const ratings = await ratingsOf(page, games);
  expect(games.map(({ rating }) => rating)).toEqual(ratings);
  expect((await saved(page, 'standing')).rating).toEqual(ratings.at(-1) ?? null);
}
