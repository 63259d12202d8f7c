import type { Command, Plan, TableView } from '../src/base/generated/party';
import { GLANCE_MS, RESULT_MS } from '../src/room/big-screen/director/direct';
import { Guests, WON_BY } from './support/guests';
import { expect, test } from './support/room';
import {
  expectShowable,
  expectShowableInEveryLanguage,
  featured,
  heading,
  holdTime,
  leaders,
  openScreen,
  TELEVISIONS,
  wanted,
} from './support/screen';
import { square } from './support/table';

const NAMES = [
  'Wolfgang-Maximilian Webb',
  '山田さくら',
  'عبد الرحمن',
  'Chloé',
  'Александра Кузнецова',
  'प्रियंका',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  '🌮 Dev',
  '<b>Eli</b>',
  'Ana',
];
const namesFor = (count: number) =>
  Array.from({ length: count }, (_, at) => NAMES[at % NAMES.length]);

const movesAt = ({ id }: TableView) => WON_BY[id % 2 ? 'x' : 'o'];

async function finish(guests: Guests, tables: TableView[]) {
  for (const table of tables) await guests.play(table, movesAt(table), 6);
}

async function begin(guests: Guests, tables: TableView[]) {
  await guests.ready(...tables);
  for (const table of tables.slice(0, 4)) await guests.play(table, movesAt(table), 0, 6);
}

test('two guests: a game, its replay and a score with no zero', async ({ phone }) => {
  const [guests, tv] = [await Guests.gather(await phone()), await phone()];
  await guests.host({ type: 'set_clock', clock: { seconds: 600, free_seconds: 3 } });
  const pass = await holdTime(tv);
  await guests.join(NAMES[0], NAMES[6]);
  await openScreen(tv, guests, { asHost: true });
  const { tables } = await guests.look();
  await guests.play(tables[0], WON_BY.x, 0, 6);
  await expect(featured(tv).locator('[data-piece]')).toHaveCount(6);
  await expectShowable(tv, '2-playing', TELEVISIONS);
  await expectShowableInEveryLanguage(tv, '2-playing');
  await finish(guests, tables);
  await expect(featured(tv).locator('.player.won')).toContainText('1 win');
  await expect(leaders(tv)).toHaveText([`1 ${NAMES[0]} 1`]);
  await expect(featured(tv)).not.toContainText('0 wins');
  await pass(RESULT_MS);
  await expect(tv.locator('.recap')).toContainText('A 3×3 square');
  await expectShowable(tv, '2-replay', TELEVISIONS);
  await expectShowableInEveryLanguage(tv, '2-replay');
});

for (const count of [12, 64]) {
  test(`${count} guests: calls, winner stays on, a pause and tournaments`, async ({ phone }) => {
    const [guests, tv] = [await Guests.gather(await phone()), await phone()];
    await guests.host({ type: 'set_clock', clock: { seconds: 600, free_seconds: 3 } });
    await guests.join(...namesFor(count));
    const pass = await holdTime(tv);
    await openScreen(tv, guests);
    for (const kind of ['winner_stays', 'swiss', 'knockout'] as const) {
      await guests.start({ kind });
      await expect(heading(tv)).toContainText(RegExp(kind.slice(0, 5), 'i'));
      await expect(tv.locator('.over-board li').first()).toBeVisible();
      if (kind === 'swiss') {
        await expectShowable(tv, `${count}-call`);
        await begin(guests, (await guests.called()).slice(0, 1));
        await expect(tv.locator('.wings .wanted li').first()).toBeVisible();
        await expectShowable(tv, `${count}-call-beside`);
        if (count === 12) await expectShowableInEveryLanguage(tv, 'call-beside');
        // Those checks may have used up the time to answer.
        await guests.start({ kind });
      }
      const tables = await guests.called();
      await begin(guests, tables);
      await pass(GLANCE_MS);
      await expect(featured(tv).locator('[data-piece]')).toHaveCount(6);
      await expect(wanted(tv)).toHaveCount(0);
      const shown = Number(await featured(tv).getAttribute('data-game'));
      await finish(guests, tables.filter(({ at }) => at.game !== shown).slice(0, 2));
      await expect(tv.locator('.mention')).toContainText('wins!');
      if (kind !== 'knockout') await expect(leaders(tv)).toHaveCount(2);
      await expectShowable(tv, `${count}-${kind}`, count === 12 ? TELEVISIONS : undefined);
    }
    await guests.host({ type: 'set_paused', paused: true });
    await expect(tv.locator('.curtain')).toContainText('Paused');
    await expectShowable(tv, `${count}-paused`);
  });
}

test('the room’s votes against a bot are shown, and a team’s are only counted', async ({
  phone,
}) => {
  const guests = await Guests.gather(await phone());
  const ids = await guests.join(...namesFor(40));
  const tv = await openScreen(await phone(), guests);
  const ballot = tv.locator('.ballot');
  async function vote(plan: Plan) {
    await guests.start(plan);
    const {
      room: { format },
      tables,
    } = await guests.look(2);
    const voters = format.kind === 'teams' ? format.team : ids;
    const votes = ['c3', 'c3', 'c3', 'b2', 'b2', 'd4'].map((move, place): [number, Command] => [
      voters[place],
      { type: 'vote', at: tables[0].at, move },
    ]);
    await guests.send(...votes);
    await expect(ballot).toContainText(`6 of ${voters.length} voted`);
  }

  // A slow machine may miss the few seconds of a poll, and then starts another.
  await expect(async () => {
    await vote({ kind: 'crowd', level: 'mild' });
    await expect(tv.locator('.vote-bars li')).toHaveText(['c3 3', 'b2 2', 'd4 1']);
    await expect(square(tv, 'c3')).toHaveAccessibleName('c3, empty, 3 votes');
  }).toPass();
  await expectShowable(tv, 'crowd');
  await expectShowableInEveryLanguage(tv, 'crowd');
  for (const kind of ['champion', 'teams'] as const) {
    await expect(async () => {
      await vote({ kind });
      expect(await tv.locator('.vote-bars li, .featured .note').count()).toBe(0);
    }).toPass();
    await expect(tv.locator('.sides .faces')).toHaveCount(kind === 'teams' ? 2 : 1);
    await expectShowable(tv, kind);
  }
});

test('seven guests: a round robin, with hands and a bye', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  const ids = await guests.join(...namesFor(7));
  await guests.host(...ids.map((guest): Command => ({ type: 'set_hand', guest, hand: 'hints' })));
  await guests.start({ kind: 'round_robin' });
  await begin(guests, await guests.called());
  const tv = await openScreen(await phone(), guests);
  await expect(tv.locator('.player-note')).toHaveText(['Hints', 'Hints']);
  await expect(tv.locator('.mention')).toContainText('Has a bye');
  await expect(tv.locator('.glimpses li')).toHaveCount(2);
  await expectShowable(tv, '7-round-robin');
});
