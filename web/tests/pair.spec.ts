import type { Page } from '@playwright/test';
import { saved, savedGames } from './support/history';
import { cutLines } from './support/languages';
import { expectPresentable, SIZES } from './support/looks';
import {
  acceptInvitation,
  expectNoParty,
  nameField,
  seatFriends,
  startInvitation,
} from './support/pair';
import { alternate, expect, notice, originOf, seat, test } from './support/room';
import {
  button,
  expectPieces,
  expectPly,
  headline,
  hint,
  pageTitle,
  play,
  press,
  SQUARE_WIN,
  verdict,
} from './support/table';

const dialog = (page: Page) => page.getByRole('dialog').last();
const greeting = (page: Page) => page.locator('.two-seats-card h2');
const goAway = (page: Page) => page.goto('about:blank');

test('two who are never there together play a game across a restart, and the next', async ({
  phone,
  ownServer,
}) => {
  await ownServer.start();
  const [ana, ben] = [await phone(ownServer), await phone(ownServer)];
  await ana.goto('./#/invite');
  await press(ana, /^Clocks/);
  await ana.getByLabel('30 seconds each').check();
  await press(ana, 'Use these clocks');
  const code = await startInvitation(ana, 'Ana');
  const comeBack = (page: Page) => page.goto(`./r/${code}`);
  const [first = '', second = '', ...rest] = SQUARE_WIN.split(' ');
  await play(ana, first);
  await expect(headline(ana)).toHaveText('Now send the link');
  await goAway(ana);

  await acceptInvitation(ben, code, 'Ben');
  await expect(headline(ben)).toHaveText('Your turn, Ben');
  await play(ben, second);
  await expect(pageTitle(ben)).toHaveText('Game with Ana · clocks stopped');
  await expect(hint(ben)).toContainText('The clocks stand until you’re both here.');
  await expect(ben.getByRole('timer')).toHaveText(['0:30', '0:30']);
  await expectNoParty(ben);
  await expectPresentable(ben, 'pair-away');
  await goAway(ben);

  for (const [turn, move] of rest.entries()) {
    if (turn === 3) {
      await ownServer.kill();
      await ownServer.start();
    }
    const [page, name, other] = turn % 2 ? [ben, 'Ben', 'Ana'] : [ana, 'Ana', 'Ben'];
    await comeBack(page);
    await expect(headline(page)).toHaveText(`Your turn, ${name}`);
    await expect(seat(page, other)).toContainText('away');
    await play(page, move);
    if (move !== rest.at(-1)) await goAway(page);
  }
  await expect(verdict(ana)).toContainText('Ana wins!');
  await press(ana, 'Play again, Ben starts');
  await expect(button(ana, 'Rematch asked. Remind Ben')).toBeVisible();
  await expectPresentable(ana, 'pair-over');
  await goAway(ana);

  // The winning move, which he missed, is played for him.
  await ben.emulateMedia({ reducedMotion: 'no-preference' });
  await ben.clock.install();
  await ben.clock.pauseAt(Date.now() + 60_000);
  await comeBack(ben);
  await expectPieces(ben, 'gold', 'b2 b4 c3 d4');
  await ben.clock.resume();
  await expectPieces(ben, 'gold', 'b2 b4 d2 d4');
  await expect(ben).toHaveTitle('● Ana is asking · Tostadas');
  await expect(button(ben, 'Where did it turn?')).toHaveAttribute('href', /^#\/review/);
  expect((await saved(ben, 'earlier')).games).toHaveLength(1);
  expect(await savedGames(ben)).toMatchObject([{ side: 'o' }]);
  // The page lists the room just as the server would.
  const data = { rooms: [{ code, token: (await saved(ben, 'rooms')).rooms[0].token }] };
  const { pairs } = await (
    await ben.request.post(`${ownServer.url}api/pairs/status`, { data })
  ).json();
  expect(pairs).toEqual([(await saved(ben, 'pairs')).rooms[0].status]);
  await press(ben, 'Ana is ready. Play again!');
  await expectPly(ben, 0);
  await play(ben, 'b2');
  await press(ben, 'More', 'Offer a draw');
  await expect(hint(ben)).toHaveText('You’ve offered Ana a draw.');
  await goAway(ben);
  await comeBack(ana);
  await expect(headline(ana)).toHaveText('Ben offers a draw');
  await expect(seat(ana, 'Ana').getByRole('img', { name: '1 win' })).toBeVisible();
});

test('an invitation makes one room, warns of its reach, and can be withdrawn', async ({
  phone,
  ownServer,
}) => {
  await ownServer.start('--public-url', 'http://192.168.1.20:5544');
  const [ana, ben] = [await phone(), await phone()];
  const made: string[] = [];
  ana.on('request', (request) => request.url().endsWith('/api/pairs') && made.push(request.url()));
  await ana.goto(`${ownServer.url}#/far`);
  await ana.locator('a[href="#/invite"]').click();
  await press(ana, 'Start the game');
  await expect(ana.getByRole('alert').filter({ hasText: 'Type a name first.' })).toBeVisible();
  await nameField(ana).fill('Ana '.repeat(20));
  await expectPresentable(ana, 'pair-invite', { mayScroll: true });
  await button(ana, 'Start the game').dblclick();
  await expect(notice(ana)).toContainText('That name is too long.');
  await nameField(ana).fill('Ana');
  await press(ana, 'Join');
  await expectPly(ana, 0);
  const room = ana.url();
  await ana.reload();
  await expect(seat(ana, 'Your friend')).toContainText('not here yet');
  await expectPresentable(ana, 'pair-empty-seat');
  await ana.goBack();
  await expect(ana).toHaveURL(/#\/far$/);
  await ana.locator('a[href="#/invite"]').click();
  await press(ana, 'Back to your open invitation');
  await expect(ana).toHaveURL(room);
  expect(made).toHaveLength(1);

  // With nobody to ask, a move is taken back and the rules change at once.
  await play(ana, 'c3');
  await press(ana, 'Take back');
  await expectPly(ana, 0);
  await play(ana, 'c3');
  await press(ana, 'More');
  await expect(button(ana, 'Resign')).toBeHidden();
  await expectNoParty(ana);
  await press(ana, 'Rules and clocks', /^Rules The usual rules/);
  await ana.getByLabel('No center opening').check();
  await press(ana, 'Play with these rules', 'Start again');
  await expect(dialog(ana)).toContainText('No center opening');
  await press(ana, 'Close');
  await expectPly(ana, 0);

  await press(ana, 'Send the link');
  await expect(dialog(ana).getByRole('textbox')).toHaveValue(
    `http://192.168.1.20:5544/r/${room.slice(-5)}`,
  );
  await expect(dialog(ana).getByRole('note')).toContainText('only on your own network');
  await expectPresentable(ana, 'pair-link', { mayScroll: true });
  await press(ana, 'Close');

  await ben.goto(`${ownServer.url}#/join`);
  await ben.getByRole('textbox').fill(room.slice(-5));
  await expectNoParty(ben);
  await press(ben, 'Find the game');
  await expect(greeting(ben)).toHaveText('Ana invites you to play');
  await expect(ben.locator('.invitation-terms p')).toHaveText('No center opening. No clocks.');
  await expectNoParty(ben);
  await expectPresentable(ben, 'pair-door', { mayScroll: true });
  await press(ana, 'More', 'Withdraw the invitation', 'Withdraw');
  await expect(ana).toHaveURL(/#\/far$/);
  await expect(ana.locator(`a[href$="${room.slice(-5)}"]`)).toHaveCount(0);
  await expect(pageTitle(ben)).toHaveText('This invitation was withdrawn');
});

test('rules and clocks change only by consent, which can wait', async ({ phone }) => {
  const [ana, ben] = [await phone(), await phone()];
  const code = await seatFriends(ana, ben);
  await expect(seat(ana, 'Ben')).toContainText('here now');
  await goAway(ben);
  await press(ana, 'More', 'Rules and clocks', /^Rules The usual rules/);
  await ana.getByLabel('Only 2×2').check();
  await press(ana, 'Play with these rules', /^Clocks/);
  await ana.getByLabel('2 minutes each').check();
  await press(ana, 'Use these clocks');
  await expect(dialog(ana)).toContainText(/2 minutes each.*Waiting for Ben to agree/);
  await expect(ana.locator('.clock')).toHaveCount(0);
  await goAway(ana);

  await ben.goto(`./r/${code}`);
  await expect(button(ben, 'Ana suggests a change')).toBeVisible();
  await expectPresentable(ben, 'pair-asked');
  await press(ben, 'Ana suggests a change');
  await expect(ben.locator('.terms-change')).toHaveText([
    'Rules Only 2×2 squares win. Instead of: The usual rules',
    'Clocks 2 minutes each Instead of: No clocks',
  ]);
  await expectPresentable(ben, 'pair-proposal', { mayScroll: true });
  await press(ben, 'Agree');
  await expect(ben.getByRole('timer')).toHaveText(['2:00', '2:00']);
  await ana.goto(`./r/${code}`);
  await expect(notice(ana)).toHaveText('Ben agreed to your change.');

  await alternate(ana, ben, 'c3');
  await press(ben, 'More', 'Rules and clocks', /^Clocks/);
  await ben.getByLabel('No clocks').check();
  await press(ben, 'Use these clocks');
  await press(ana, 'Ben suggests a change');
  await expect(dialog(ana)).toContainText('The game in progress keeps its own rules and clocks.');
  await press(ana, 'No, thanks');
  await expect(dialog(ben)).toContainText(/Ana said no to your change.*2 minutes each/);
  await press(ben, 'Close');

  // A forgotten tab must not set the clocks going when the other drops in.
  const hide = (hidden: boolean) =>
    ben.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  await hide(true);
  await goAway(ana);
  await expect(seat(ben, 'Ana')).toContainText('away');
  await ana.goto(`./r/${code}`);
  await expect(pageTitle(ana)).toContainText('clocks stopped');
  await hide(false);
  await expect(seat(ana, 'Ben').locator('.clock.running')).toBeVisible();
});

test('a player gets their seat back in another browser, and a third person only watches', async ({
  phone,
}) => {
  const [ana, safari, ben, cara] = [await phone(), await phone(), await phone(), await phone()];
  await ana.goto('./#/invite');
  const code = await startInvitation(ana, 'Ana');
  await play(ana, 'c3');

  // The inviter taps her own link, and gives her name out of habit.
  await safari.goto(`./r/${code}`);
  await nameField(safari).fill(' ana');
  await press(safari, 'Play', 'Yes, get my seat');
  await expect(safari.locator('.claim-number')).toHaveText('Your number 1');
  await press(ana, 'Answer');
  await expect(dialog(ana)).toContainText('number 1 says it’s Ana');
  await expectNoParty(ana);
  await press(ana, 'Give the seat');
  await dialog(ana).getByRole('button', { name: 'Give the seat' }).click();
  await expect(seat(safari, 'Your friend')).toContainText('not here yet');
  await expect(ana.getByText('Your seat has moved to another browser.')).toBeVisible();

  await press(safari, 'Send the link');
  await acceptInvitation(ben, code, 'Ben');
  await expect(dialog(safari)).toBeHidden();
  await cara.goto(`./r/${code}`);
  await expect(greeting(cara)).toHaveText('This game is taken');
  await expectNoParty(cara);
  await expectPresentable(cara, 'pair-taken', { mayScroll: true });
  await press(cara, 'I’m Ana');
  await expect(button(ben, 'Answer')).toBeVisible();
  await press(cara, 'Cancel');
  await expect(button(ben, 'Answer')).toBeHidden();
  await press(cara, 'I’m Ben');
  await expect(greeting(cara)).toHaveText('Getting your seat back');
  await expectPresentable(cara, 'pair-claiming', { mayScroll: true });
  await press(ben, 'Answer', 'No');
  await expect(cara.getByText('You didn’t get that seat.')).toBeVisible();
  await press(cara, 'Watch the game');
  await play(ben, 'c2');
  await expectPly(cara, 2);
  await expect(hint(cara)).toHaveText('You’re watching.');
  await press(cara, 'More');
  await expectNoParty(cara);

  // The opponent can answer too, while the asker is away.
  await goAway(safari);
  await press(ana, 'I’m Ana');
  await expect(greeting(ana)).toHaveText('Getting your seat back');
  await goAway(ana);
  await expect(seat(ben, 'Ana')).toContainText('away');
  await press(ben, 'Answer', 'Give the seat');
  await ana.goto(`./r/${code}`);
  await expect(headline(ana)).toHaveText('Your turn, Ana');

  await cara.setViewportSize({ width: 1280, height: 720 });
  await cara.goto(`./#/screen/${code}`);
  await expect(cara.getByText('Ana against Ben')).toBeVisible();
  await expect(cara.getByRole('img', { name: 'QR code to join' })).toHaveCount(0);
  await expectNoParty(cara);
});

test('a big screen does not take a room for two for a party', async ({ phone }) => {
  const code = await seatFriends(await phone(), await phone());
  const tv = await phone();
  await tv.goto(`./#/screen/${code}`);
  await expect(tv.getByText('Ana against Ben')).toBeVisible();
  expect((await saved(tv, 'rooms')).rooms).toMatchObject([{ code, pair: 'friends' }]);
});

test('leaving asks first and tells the other, and an expired room leads on', async ({
  phone,
  ownServer,
}) => {
  await ownServer.start();
  const [ana, ben] = [await phone(ownServer), await phone(ownServer)];
  const code = await seatFriends(ana, ben);
  await press(ben, 'More', 'Leave for good');
  await expect(dialog(ben)).not.toContainText('forfeit');
  await dialog(ben).getByRole('button', { name: 'Leave for good' }).click();
  await expect(ben).toHaveURL(/#\/far$/);
  await expect(greeting(ana)).toHaveText('Ben has left');
  await ben.goto(`./r/${code}`);
  await press(ben, 'I’m Ben');
  await expect(headline(ana)).toHaveText('Your turn, Ana');

  await alternate(ana, ben, 'c3 c2');
  await press(ben, 'More', 'Leave for good');
  await expect(dialog(ben)).toContainText('You forfeit the game');
  await dialog(ben).getByRole('button', { name: 'Leave for good' }).click();
  await expect(verdict(ana)).toContainText('Ben resigned');
  await expect(ana.getByText('Ben has left')).toBeVisible();
  expect(await savedGames(ben)).toHaveLength(1);
  await expect(button(ana, 'Invite a friend')).toBeVisible();
  expect((await saved(ana, 'pairs')).rooms).toMatchObject([
    { status: { wins: 1, opponent: { left: true } } },
  ]);
  await expectNoParty(ana);
  await expectPresentable(ana, 'pair-left');

  // The same address, with none of its rooms.
  await ownServer.kill();
  await expect(notice(ana)).toContainText('Reconnecting');
  await expectNoParty(ana);
  ownServer.forgetRooms();
  await ownServer.start();
  await expect(pageTitle(ana)).toHaveText('This game has expired');
  await expectNoParty(ana);
  expect((await saved(ana, 'pairs')).rooms).toEqual([]);
  await press(ana, 'Invite a friend');
  await expect(nameField(ana)).toHaveValue('Ana');
  await expect(ana).toHaveURL(`${originOf(ownServer)}/#/invite`);
});

test('a result between two faces is whole, with wide names too', async ({ phone }) => {
  const [winner, loser] = [await phone(), await phone()];
  await winner.goto('./#/invite');
  await acceptInvitation(loser, await startInvitation(winner, 'Mohammed'), 'W'.repeat(24));
  await alternate(winner, loser, 'c3 c2');
  await press(loser, 'More', 'Resign', 'Resign');
  await expect(verdict(winner)).toContainText('Mohammed wins!WWWWW… resigned.');
  for (const size of SIZES) {
    await winner.setViewportSize(size);
    await expect.poll(async () => (await cutLines(winner)).join()).not.toContain('wins');
  }
});

test('no number of parties and strangers costs a seat among friends', async ({ phone }) => {
  const [ana, ben] = [await phone(), await phone()];
  const code = await seatFriends(ana, ben);
  await ana.evaluate(() => {
    const entry = JSON.parse(localStorage.getItem('tostadas:rooms') ?? '');
    const keys = (pair?: string) => (_: unknown, at: number) => ({
      code: `${pair}${at}`,
      token: '',
      hostKey: null,
      kept: 0,
      pair,
    });
    entry.rooms.unshift(
      ...Array.from({ length: 100 }, keys('strangers')),
      ...Array.from({ length: 100 }, keys()),
    );
    localStorage.setItem('tostadas:rooms', JSON.stringify(entry));
  });
  await goAway(ana);
  await ana.goto('./r/BBBBB');
  await expect(pageTitle(ana)).toHaveText('There’s no such game');
  expect((await saved(ana, 'rooms')).rooms).toHaveLength(201);
  await ana.goto(`./r/${code}`);
  await expect(headline(ana)).toHaveText('Your turn, Ana');
});
