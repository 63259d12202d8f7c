import type { Page } from '@playwright/test';
import { awardsOn } from './support/cards';
import { Guests, WON_BY } from './support/guests';
import { podium } from './support/party';
import { expect, test } from './support/room';
import { expectShowable, heading, openScreen } from './support/screen';

const steps = (tv: Page) => podium(tv).getByRole('listitem');

/** Moves the clock on, a scene at a time, until `isDone` after one. */
function showUntil(tv: Page, isDone: () => Promise<boolean>) {
  async function nextScene() {
    if (await isDone()) return true;
    await tv.clock.fastForward(10_000);
    return false;
  }
  return expect.poll(nextScene, { intervals: [50], timeout: 30_000 }).toBe(true);
}

async function openFinale(tv: Page, guests: Guests) {
  await guests.end();
  await tv.clock.install();
  return openScreen(tv, guests);
}

for (const count of [12, 64]) {
  test(`${count} guests: a tie on the podium, every award in turn, and the game of the night`, async ({
    phone,
  }) => {
    const guests = await Guests.gather(await phone());
    const names = Array.from({ length: count }, (_, at) => `Maximiliana Wolfesch ${at + 11}`);
    await guests.join(...names);
    await guests.start({ kind: 'winner_stays' });
    const tables = (await guests.called()).slice(0, 5);
    await guests.ready(...tables);
    for (const table of tables) await guests.play(table, WON_BY.x);
    const tv = await openFinale(await phone(), guests);

    await expect(heading(tv)).toHaveText(`${tables.length} share first place!`);
    await expect(steps(tv)).toHaveText([/1 1 win$/]);
    await expect(awardsOn(tv)).toHaveCount(4);
    await expect(tv.locator('.step-1 .face').first()).toHaveAttribute('data-mood', 'joy');
    await expect(tv.locator('.finale')).not.toContainText(/\b0\b/);
    await expectShowable(tv, `${count}-finale`);

    const seen = new Set<string>();
    await showUntil(tv, async () => {
      for (const name of await awardsOn(tv).locator('.name').allTextContents()) seen.add(name);
      return seen.size === count;
    });
    await showUntil(tv, () => tv.getByText('Game of the night').isVisible());
    await expect(tv.locator('.turning-point')).toHaveAttribute('data-ply', '7');
    if (count === 12) await expectShowable(tv, 'game-of-the-night');
  });
}

test('nothing decided, a pair, and two teams: no zero and no last place', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.join('Ana', 'Ben');
  const tv = await openFinale(await phone(), guests);
  await expect(heading(tv)).toHaveText('Thanks for playing!');
  await expect(tv.locator('.finale .face')).toHaveCount(2);
  await expect(podium(tv)).toBeHidden();

  await guests.start({ kind: 'series' });
  const { room, tables } = await guests.look();
  await guests.play(tables[0], WON_BY.x);
  await guests.end();
  const [winner, other] = [tables[0].players.x, tables[0].players.o].map(
    (player) => room.guests.find(({ id }) => id === player)?.name,
  );
  await expect(heading(tv)).toHaveText(`${winner} wins the party!`);
  await expect(steps(tv)).toHaveText([`${winner} 1 win`, `${other}`]);
  await expect(awardsOn(tv)).toHaveCount(2);
  await expectShowable(tv, '2-finale');

  await guests.join('Chloé', 'Dev');
  await guests.start({ kind: 'teams' });
  const { room: teams, tables: atStart } = await guests.look(2);
  const [{ at, seats }] = atStart;
  const members = (side: 'x' | 'o'): number[] => Reflect.get(teams.format, `${seats[side]}`);
  for (const [ply, move] of WON_BY.x.split(' ').entries()) {
    await expect.poll(async () => (await guests.look()).tables[0].at.ply).toBe(ply);
    for (const guest of members(ply % 2 ? 'o' : 'x'))
      await guests.send([guest, { type: 'vote', at: { ...at, ply }, move }]);
  }
  await expect.poll(async () => (await guests.look()).room.party.score?.wins).toContain(1);
  await guests.end();
  const [first, second] = seats.x === 'team' ? ['Salsa', 'Guac'] : ['Guac', 'Salsa'];
  await showUntil(tv, async () => (await awardsOn(tv).count()) === 4);
  await expect(heading(tv)).toHaveText(`Team ${first} wins the match!`);
  await expect(steps(tv)).toHaveText([`Team ${first} 1 win`, `Team ${second}`]);
  await expect(awardsOn(tv).filter({ hasText: `Team ${first}: ` })).not.toHaveCount(0);
  await expectShowable(tv, 'teams-finale');
});
