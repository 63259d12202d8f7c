import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { Guests, WON_BY } from './support/guests';
import { expectPresentable, SIZES } from './support/looks';
import { podium, standingsOn } from './support/party';
import { expect, join, situation, test } from './support/room';
import { expectShowable, heading, openScreen } from './support/screen';
import { attempt, button, headline, press } from './support/table';

const question = (page: Page, name: string) => page.getByRole('dialog', { name }).locator('p');

async function openLobby(page: Page, { code, hostKey }: Guests) {
  await page.goto(`./#/room/${code}?host=${hostKey}`);
  return page;
}

test('nothing takes a guest’s results away without a word', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.host({ type: 'add_guest', name: 'Nan' });
  const [nan] = (await guests.look()).room.guests;
  await guests.host({ type: 'set_watching', guest: nan.id, watching: true });
  await guests.join('Ana', 'Ben');
  await guests.play((await guests.look()).tables[0], WON_BY.x);
  await guests.join(...'CDEFGHI');
  const host = await openLobby(await phone(), guests);

  await press(host, /^Nan/);
  await expect(host.getByRole('dialog').locator('.menu button')).toHaveText([...'CDEFGHI']);
  await press(host, 'Close', 'More', 'Choose a format');
  await host.getByRole('radio', { name: 'Swiss' }).check();
  const repeats = host.getByText('With more than 9 rounds, some guests have to meet twice.');
  await host.getByRole('combobox', { name: 'Rounds' }).selectOption('10');
  await expect(repeats).toBeVisible();
  await host.getByRole('combobox', { name: 'Rounds' }).selectOption('9');
  await expect(repeats).toBeHidden();

  await press(host, 'Start');
  await expect(question(host, 'Start another?')).toContainText('The standings go back to zero.');
  await press(host, 'Cancel');
  expect((await guests.look()).room.party.number).toBe(1);
  await press(host, 'Start', 'Start another');
  await expect(situation(host)).toHaveText('Swiss tournament, round 1 of 9');
  await press(host, 'More', 'Download the results');
  const [file] = await Promise.all([
    host.waitForEvent('download'),
    press(host, 'Earlier standings: party 1'),
  ]);
  expect(await readFile(await file.path(), 'utf8')).toContain('\n1,"Ana",1,');
});

test('byes, walkovers and removals show for what they are, up to the podium', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  const names = ['Ana', 'Ben', 'Cara'];
  const ids = await guests.join(...names);
  await guests.start({ kind: 'knockout' });
  const [{ players }] = await guests.called();
  await guests.host({ type: 'set_paused', paused: true });
  const [quitter, stayer] = [players.x, players.o].map((id) => names[ids.indexOf(id)]);
  const [lucky] = names.filter((name) => name !== quitter && name !== stayer);
  const host = await openLobby(await phone(), guests);
  const tv = await openScreen(await phone(), guests);
  await expect.poll(() => standingsOn(host)).toContain(`– ${lucky} 0–0–0 1 bye 0`);

  await press(host, quitter);
  const sitsOut = host.getByLabel('Sits out and watches');
  await sitsOut.click();
  await expect(question(host, `Have ${quitter} sit out?`)).toHaveText(
    'The game that is about to start is forfeited. Missing a round means being knocked out.',
  );
  await press(host, 'Cancel');
  await expect(sitsOut).not.toBeChecked();
  await sitsOut.click();
  await press(host, 'Sit out');
  await expect(tv.locator('.meeting .unplayed')).toHaveText('walkover');
  await expect(tv.locator('.meeting .through')).toHaveText([stayer]);
  await expectShowable(tv, 'walkover');

  await press(host, 'Close', stayer, 'Remove from the party');
  await expect(question(host, `Remove ${stayer}?`)).toContainText('lose their place');
  await press(host, 'Remove from the party');
  await press(host, 'Resume');
  await expect(heading(tv)).toHaveText(`${lucky} wins the party!`);
  await expect(tv.locator('.dais li')).toHaveText([`${lucky}1 1 round won`]);
  await expect
    .poll(() => standingsOn(host))
    .toEqual([`1 ${lucky} 0–0–0 1 walkover, 1 bye 1`, `2 ${quitter} 0–0–0 0`]);
  await expectPresentable(host, 'unplayed', { mayScroll: true, sizes: SIZES.slice(0, 1) });

  const late = await join(await phone(), guests.code, 'Dev');
  await expect(late.locator('.situation')).toHaveText('That’s the party!');
});

test('a spectator has no vote, and a party with no move gives no places', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.start({ kind: 'crowd', level: 'mild' });
  const ana = await join(await phone(), guests.code, 'Ana', { watching: true });
  await expect(headline(ana)).toHaveText('The room is voting');
  await attempt(ana, 'c3');
  await press(ana, 'Lobby');
  await expect(situation(ana)).toHaveText('You’re sitting out');
  await press(ana, 'Count me in');
  await expect(headline(ana)).toHaveText('Vote on the move!');
  expect((await guests.look()).tables[0].poll?.votes).toEqual([]);

  await guests.end();
  await expect(ana.locator('.situation')).toHaveText('That’s the party!');
  await expect(ana.getByRole('table')).toHaveCount(0);
  await expect(button(ana, 'Download the results')).toBeHidden();
});

test('a phone’s podium counts those whom a step has no room to name', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.join(...'ABCDEFGHIJ');
  await guests.start({ kind: 'swiss', rounds: 1 });
  const tables = await guests.called();
  await guests.ready(...tables);
  for (const table of tables) await guests.play(table, WON_BY.x);
  const host = await openLobby(await phone(), guests);
  const steps = podium(host).getByRole('listitem');
  await expect(steps).toHaveText([/^[A-J]{3}\+2 more1 2 points$/]);
  await expectPresentable(host, 'shared-step', { mayScroll: true, sizes: SIZES.slice(0, 1) });
});
