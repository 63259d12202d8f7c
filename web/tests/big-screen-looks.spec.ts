import type { Command, TableView } from '../src/base/generated/party';
import { Guests, WON_BY } from './support/guests';
import { expect, test } from './support/room';
import {
  banner,
  expectShowable,
  featured,
  heading,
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
  for (const table of tables) await guests.play(table, movesAt(table), 0, 6);
}

test('two guests: the lobby, a game, its win and the podium', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.host({ type: 'set_clock', clock: { seconds: 600, free_seconds: 3 } });
  const tv = await openScreen(await phone(), guests, { asHost: true });
  await expectShowable(tv, 'lobby', TELEVISIONS);
  // The widest code there can be.
  await expect(
    tv.locator('.join-code').evaluate((code) => {
      const widest = code.cloneNode() as HTMLElement;
      widest.append('WWWWW');
      widest.style.setProperty('--wide', '5');
      code.after(widest);
      const spill = widest.scrollWidth - widest.clientWidth;
      widest.remove();
      return spill;
    }),
  ).resolves.toBe(0);
  await guests.join(NAMES[0]);
  await expect(tv.locator('.arrived')).toHaveText(NAMES[0]);
  await expectShowable(tv, 'lobby-1');

  await guests.join(NAMES[1]);
  const { tables } = await guests.look();
  await guests.play(tables[0], WON_BY.x, 0, 6);
  await expect(featured(tv).locator('[data-piece]')).toHaveCount(6);
  await expectShowable(tv, '2-playing', TELEVISIONS);
  await finish(guests, tables);
  await expect(featured(tv)).toContainText('A 3×3 square');
  await expectShowable(tv, '2-won');

  await guests.end();
  await expect(heading(tv)).toContainText('wins the party!');
  await expectShowable(tv, '2-podium');
});

for (const count of [9, 40]) {
  test(`${count} guests: winner stays on, paused, and the podium`, async ({ phone }) => {
    const guests = await Guests.gather(await phone());
    await guests.host({ type: 'set_clock', clock: { seconds: 600, free_seconds: 3 } });
    await guests.join(...namesFor(count));
    const tv = await openScreen(await phone(), guests);
    await guests.start({ kind: 'winner_stays' });
    const tables = await guests.called();
    await begin(guests, tables);
    await expect(featured(tv).locator('[data-piece]')).toHaveCount(18);
    await expectShowable(tv, `${count}-stays`, count === 9 ? TELEVISIONS : undefined);

    await finish(guests, tables);
    await expect(tv.locator('.latest-wins li')).toHaveCount(3);
    await expectShowable(tv, `${count}-stays-won`);
    await guests.host({ type: 'set_paused', paused: true });
    await expect(banner(tv)).toContainText('Paused');
    await expectShowable(tv, `${count}-paused`);

    await guests.end();
    await expect(heading(tv)).toHaveText(`${tables.length} share first place!`);
    await expectShowable(tv, `${count}-podium`);
  });

  test(`${count} guests: a Swiss tournament and a knockout`, async ({ phone }) => {
    const guests = await Guests.gather(await phone());
    await guests.join(...namesFor(count));
    const tv = await openScreen(await phone(), guests);
    for (const kind of ['swiss', 'knockout'] as const) {
      await guests.start({ kind });
      await expect(heading(tv)).toContainText(kind === 'swiss' ? 'Swiss' : 'Knockout');
      await expect(wanted(tv).first()).toBeVisible();
      await expectShowable(tv, `${count}-${kind}-call`);

      // Those checks may have used up the time to answer.
      await guests.start({ kind });
      const tables = await guests.called();
      await begin(guests, tables);
      await finish(guests, tables.slice(1));
      await expect(banner(tv)).toContainText('These win');
      await expectShowable(tv, `${count}-${kind}`);
    }
  });

  test(`${count} guests: the room against a bot`, async ({ phone }) => {
    const guests = await Guests.gather(await phone());
    const ids = await guests.join(...namesFor(count));
    const tv = await openScreen(await phone(), guests);
    // A slow machine may miss the few seconds of a poll, and then starts another.
    await expect(async () => {
      await guests.start({ kind: 'crowd', level: 'mild' });
      const [{ at }] = (await guests.look()).tables;
      const votes = ['c3', 'c3', 'c3', 'b2', 'b2', 'd4'].map((move, place): [number, Command] => [
        ids[place],
        { type: 'vote', at, move },
      ]);
      await guests.send(...votes);
      await expect(tv.locator('.vote-bars li')).toHaveText(['c3 3', 'b2 2', 'd4 1']);
      await expect(square(tv, 'c3')).toHaveAccessibleName('c3, empty, 3 votes');
      await expect(banner(tv)).toContainText(`6 of ${count} voted`);
    }).toPass();
    await expectShowable(tv, `${count}-crowd`);
  });
}

test('five guests: two tables, each with a streak or picks to tell of', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  const ids = await guests.join(...namesFor(5));
  const tv = await openScreen(await phone(), guests);
  await guests.start({ kind: 'winner_stays' });
  for (const side of ['x', 'o'] as const) {
    const tables = await guests.called();
    await guests.ready(...tables);
    for (const table of tables) await guests.play(table, WON_BY[side]);
  }
  const tables = await guests.called();
  await guests.ready(...tables);
  const [{ at, players }] = tables;
  const pickers = ids.filter((id) => id !== players.x && id !== players.o);
  for (const [place, id] of pickers.entries()) {
    await guests.send([id, { type: 'pick', game: at.game, side: place > 0 ? 'x' : 'o' }]);
  }
  await expect(featured(tv, at.game)).toContainText('2 of 3 pick');
  await expect(featured(tv, tables[1].at.game)).toContainText('has won 2 in a row');
  await expectShowable(tv, '5-stays');
});

test('seven guests: a round robin', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.join(...namesFor(7));
  const tv = await openScreen(await phone(), guests);
  await guests.start({ kind: 'round_robin' });
  const tables = await guests.called();
  await begin(guests, tables);
  await finish(guests, tables.slice(1));
  await expect(tv.locator('.pairs li')).toHaveCount(3);
  await expect(tv.locator('.bye')).toContainText('Has a bye');
  await expectShowable(tv, '7-round-robin');
});
