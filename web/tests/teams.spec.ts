import type { Page } from '@playwright/test';
import { boardBox, noteOn } from './support/faces';
import { Guests } from './support/guests';
import { expectPresentable } from './support/looks';
import { chips } from './support/one-phone';
import { lookOutFor } from './support/party';
import { expect, join, seat, test } from './support/room';
import { attempt, button, expectPieces, expectPly, headline, hint, press } from './support/table';

const VOTES_SENT = /"votes":\[+\{/;

/** From now on, all that a page's sockets are sent. */
function listenTo(page: Page) {
  const frames: unknown[] = [];
  page.on('websocket', (it) => it.on('framereceived', ({ payload }) => frames.push(payload)));
  return () => frames.join('\n');
}

/** From now on, whether a page has ever had votes on its board. */
async function watchForVotes(page: Page) {
  const watch = await page.evaluateHandle(() => {
    const watch = { hasSeen: false };
    new MutationObserver(() => {
      watch.hasSeen ||= document.querySelector('[data-square][aria-label*=" vote"]') !== null;
    }).observe(document, { subtree: true, childList: true, attributes: true });
    return watch;
  });
  return () => watch.evaluate(({ hasSeen }) => hasSeen);
}

test('a team sees its own votes, and nobody else does', async ({ page, phone }) => {
  const guests = await Guests.gather(page);
  const [salsa, guac, watcher] = [await phone(), await phone(), await phone()];
  const heard = [salsa, guac, watcher].map(listenTo);
  await join(salsa, guests.code, 'Ana');
  await join(guac, guests.code, 'Ben');
  const [ana, ben, cy, dev, eli] = [1, 2, ...(await guests.join('Cy', 'Dev', 'Eli'))];
  await join(watcher, guests.code, 'Wen', { watching: true });
  await guests.host({ type: 'add_guests', names: ['Gran'] });
  await guests.start({ kind: 'teams' });
  // Neither team is ever left without a voter on the way.
  for (const [guest, seat] of [
    [ana, 'team'],
    [ben, 'rivals'],
    [cy, 'team'],
    [dev, 'rivals'],
    [eli, 'team'],
  ] as const)
    await guests.host({ type: 'set_team', guest, seat });

  await expect(headline(salsa)).toHaveText('Vote on the move!');
  await expect(noteOn(salsa, 'Team Salsa')).toHaveText('Your team');
  await expect(noteOn(guac, 'Team Guac')).toHaveText('Your team');
  await expect(salsa.locator('.teammates')).toContainText(/With .*Cy/);
  await expect(headline(guac)).toHaveText('Team Salsa is voting');
  await expect(guac).not.toHaveTitle(/Vote now/);
  const board = await boardBox(salsa);

  // A poll closes by itself, so what it shows is looked out for and not waited on.
  const sawVotes = await Promise.all([salsa, guac, watcher].map(watchForVotes));
  const sawCount = await lookOutFor(guac, '.status', '1 of 3 voted, in secret.');
  await expect(hint(salsa)).toHaveText('Only your team sees its votes.');
  const [{ at }] = (await guests.look()).tables;
  await guests.send([cy, { type: 'vote', at, move: 'b4' }]);
  await sawCount();
  for (const each of [salsa, guac, watcher]) await expectPieces(each, 'gold', 'b4');
  expect(await Promise.all(sawVotes.map((saw) => saw()))).toEqual([true, false, false]);
  expect(heard.map((frames) => VOTES_SENT.test(frames()))).toEqual([true, false, false]);

  await expect(headline(guac)).toHaveText('Vote on the move!');
  await expect(headline(salsa)).toHaveText('Team Guac is voting');
  expect(await boardBox(salsa)).toEqual(board);
  await expectPresentable(guac, 'team-voting');
  await expectPresentable(salsa, 'team-waiting');
  await press(watcher, 'Who’s on which side');
  await expect(chips(watcher, 'Team Guac')).toContainText(['Ben']);
  await expect(watcher.getByRole('dialog')).toContainText('Gran no phone');
  await expectPresentable(watcher, 'team-lists', { mayScroll: true });

  const sawOwnVote = await lookOutFor(guac, '.status', 'You voted c31 of 2 voted. c3 leads.');
  await attempt(guac, 'c3');
  await sawOwnVote();
});

test('the champion plays as usual while the room votes', async ({ page, phone }) => {
  const guests = await Guests.gather(page);
  const ana = await join(await phone(), guests.code, 'Ana');
  const ben = await join(await phone(), guests.code, 'Ben');
  await guests.join('Cy');
  await guests.start({ kind: 'champion', guest: 1, games: 3 });
  await expect(noteOn(ben, 'Ana')).toHaveText('Champion');
  await expect(headline(ana)).toHaveText('The room is voting');
  await expect(button(ana, 'Undo')).toHaveCount(0);

  const sawVotes = await watchForVotes(ana);
  const sawCount = await lookOutFor(ana, '.status', '1 of 2 voted, in secret.');
  await attempt(ben, 'b2');
  await sawCount();
  await expect(headline(ana)).toHaveText('Your turn, Ana');
  await expect(headline(ben)).toHaveText('Ana’s turn');
  expect(await sawVotes()).toBe(false);
  await expectPresentable(ana, 'champion');
  await attempt(ana, 'c3');
  await expectPly(ben, 2);
  await expect(headline(ben)).toHaveText('Vote on the move!');

  const sawWin = await lookOutFor(ben, '.verdict', 'The room wins!');
  await press(ana, 'More', 'Resign', 'Resign');
  await sawWin();
  await expect(seat(ben, 'The room').getByRole('img', { name: '1 win' })).toBeVisible();
});
