import type { Page } from '@playwright/test';
import type { RoomView } from '../../src/base/generated/party';
import { WON_BY } from './guests';
import type { Onlooker } from './onlooker';
import { podium, standingsOn } from './party';
import type { Scorecard } from './scorecard';
import { wanted } from './screen';
import { press } from './table';
import { expect as promptly } from './test';

/** Eight pages at once can keep a small machine busy for a long time. */
export const PATIENCE_MS = 90_000;
export const expect = promptly.configure({ timeout: PATIENCE_MS });

/** Whoever is earlier here beats whoever is later. */
export const PLAYERS = ['Ana', 'Ben', 'Chloé', 'Dev', 'Eli', 'Farah', 'さくら'];
const FIRST_MOVES = 3;
const READY = '.call .primary:not([aria-disabled])';

interface Round {
  /** Two who agree a draw if they meet. */
  drawers?: string[];
  /** Happens once every game has its first moves on the board. */
  meanwhile?: () => Promise<void>;
}

/** Runs in the page. It clicks on each thing as soon as that is there, with no round trips. */
async function clickInPage({ selectors, patience }: { selectors: string[]; patience: number }) {
  for (const selector of selectors) {
    await new Promise<void>((settle, fail) => {
      const timer = setTimeout(() => fail(new Error(`${selector} never came`)), patience);
      const observer = new MutationObserver(look);
      function look() {
        const found = document.querySelector<HTMLElement>(selector);
        if (!found) return;
        observer.disconnect();
        clearTimeout(timer);
        found.click();
        settle();
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  }
}

/** Bare clicks. Real touches on seven pages could outlast a call on a slow machine. */
const click = (phone: Page, selectors: string[]) =>
  phone.evaluate(clickInPage, { selectors, patience: PATIENCE_MS });

const onTurn = (ply: number) => `.my-turn .table[data-ply="${ply}"]`;

/** Both players drop their pieces, from ply `from` up to ply `to`. Ply 0 follows the call. */
function tapOut(seats: Page[], drops: string[], from: number, to: number) {
  const squares = drops.map((square, ply) => `${onTurn(ply)} [data-square=${square}]`);
  return Promise.all(
    seats.map((phone, seat) => {
      const own = squares.filter((_, ply) => ply % 2 === seat && ply >= from && ply < to);
      return click(phone, from === 0 ? [READY, ...own] : own);
    }),
  );
}

/** Runs in the page. It does nothing once the poll has closed. */
async function voteInPage({ table, move }: { table: string; move: string }) {
  for (const square of move.split('-')) {
    document.querySelector<HTMLElement>(`${table} [data-square=${square}]`)?.click();
    await new Promise((drawn) => setTimeout(drawn));
  }
}

const namer =
  ({ guests }: RoomView) =>
  (guest: number) =>
    guests.find(({ id }) => id === guest)?.name ?? '';

/** A big screen and a phone for each player. `onlooker` learns the pairings. */
export class Evening {
  readonly phones: Record<string, Page> = {};

  constructor(
    readonly tv: Page,
    private readonly onlooker: Onlooker,
  ) {}

  /** Waits for the new party that `start` begins. */
  async begin(start: () => Promise<void>) {
    const before = (await this.onlooker.until(() => true)).room.party.number;
    await start();
    await this.onlooker.until(({ room }) => room.party.number > before);
  }

  /** Plays every table that is called, on the phones. It gives those who had no game. */
  async playRound(card: Scorecard, { drawers = [], meanwhile }: Round = {}) {
    const { room, outlines } = await this.onlooker.until(
      ({ outlines }) => outlines.length > 0 && outlines.every(({ ready }) => ready),
    );
    const pairs = outlines.map(({ seats }) => [seats.x, seats.o].map(namer(room)));
    await expect(wanted(this.tv)).toHaveText(pairs.flat());

    const games = pairs.map(([x, o]) => {
      const starterWins = PLAYERS.indexOf(x) < PLAYERS.indexOf(o);
      const moves = WON_BY[starterWins ? 'x' : 'o'].split(' ');
      return { x, o, starterWins, moves, seats: [this.phones[x], this.phones[o]] };
    });
    await Promise.all(games.map(({ seats, moves }) => tapOut(seats, moves, 0, FIRST_MOVES)));
    for (const { seats } of games)
      await expect(seats[1].locator(onTurn(FIRST_MOVES))).toBeVisible();
    await meanwhile?.();
    await Promise.all(
      games.map(async ({ x, o, starterWins, moves, seats }) => {
        if (drawers.includes(x) && drawers.includes(o)) {
          await press(seats[0], 'More', 'Offer a draw');
          await press(seats[1], 'Agree a draw', 'Agree a draw');
          return card.draw(x, o);
        }
        await tapOut(seats, moves, FIRST_MOVES, moves.length);
        return starterWins ? card.win(x, o) : card.win(o, x);
      }),
    );
    // A finished game may have left its table.
    await this.onlooker.until((now) =>
      now.outlines.every((it) => it.ending || !outlines.some(({ game }) => game === it.game)),
    );
    return PLAYERS.filter((name) => !pairs.flat().includes(name));
  }

  /** Gives the position that the room is to vote on at this ply, once every phone shows it. */
  async pollAt(ply: number) {
    const { tables } = await this.onlooker.until(({ tables }) => tables[0]?.at.ply === ply);
    await Promise.all(
      PLAYERS.map((name) => expect(this.phones[name].locator(onTurn(ply))).toBeVisible()),
    );
    return tables[0].view.position;
  }

  /**
   * Each group votes for its move in turn. On a slow machine the poll may close on some of them, so
   * this gives the move of each guest who was in time.
   */
  async vote(ply: number, ...groups: [names: string[], move: string][]) {
    const counted = new Map<string, string>();
    const closed = this.onlooker.until(({ room, tables: [table] }) => {
      if (table?.at.ply !== ply) return true;
      for (const { guests, move } of table.poll?.votes ?? []) {
        for (const guest of guests) counted.set(namer(room)(guest), move);
      }
    });
    for (const [names, move] of groups) {
      const table = onTurn(ply);
      await Promise.all(
        names.map((name) => this.phones[name].evaluate(voteInPage, { table, move })),
      );
      const areIn = this.onlooker.until(() => names.every((name) => counted.has(name)));
      await Promise.race([areIn, closed]);
    }
    await closed;
    for (const [name, move] of counted) {
      expect(move, name).toBe(groups.find(([names]) => names.includes(name))?.[1]);
    }
    return counted;
  }

  /** The party is over, and the big screen has the card's winner, and every phone its results in order. */
  async expectResults(card: Scorecard, { withGames = true } = {}) {
    await expect(podium(this.tv)).toBeVisible();
    const unranked = (rows: string[]) => rows.map((row) => row.replace(/^\d+ /, '')).sort();
    const scores = card.lines(({ points }) => `${points}`).map((line) => line.split(' '));
    const most = Math.max(...scores.map(([, points]) => Number(points)));
    const best = scores.filter(([, points]) => Number(points) === most).map(([name]) => name);
    // A team's podium has its sides.
    if (withGames) {
      expect(best).toContain(await podium(this.tv).locator('.step-1 bdi').first().textContent());
    }

    const lines = card.lines(({ wins, draws, losses, byes, points }) => {
      const record = `${wins}–${draws}–${losses}${byes > 0 ? ` ${byes} bye` : ''}`;
      return withGames ? `${record} ${points}` : `${points}`;
    });
    await Promise.all(
      Object.values(this.phones).map(async (phone) => {
        await press(phone, 'Standings');
        await expect.poll(async () => unranked(await standingsOn(phone))).toEqual(lines);
        const points = (await standingsOn(phone)).map((row) => Number(row.split(' ').at(-1)));
        expect(points).toEqual(points.toSorted((a, b) => b - a));
        await press(phone, 'Close');
      }),
    );
  }
}
