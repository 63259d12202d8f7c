import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import { alternate, expect, join, notice, seat, seatPair, test } from './support/room';
import {
  attempt,
  button,
  expectPieces,
  expectPly,
  headline,
  hint,
  press,
  SQUARE_WIN,
  verdict,
  withholdFrames,
} from './support/table';

const boardOf = (page: Page) => page.locator('.board.playing').boundingBox();

test('two friends play, take back and rematch, and a spectator follows', async ({ phone }) => {
  const { ana, ben, code } = await seatPair(await phone(), await phone());
  const cara = await join(await phone(), code, 'Cara', { watching: true });
  const board = await boardOf(ben);
  await expect(button(ana, 'Take back')).toBeDisabled();
  await alternate(ana, ben, 'e5');
  await expectPresentable(ben, 'room-turn');
  await attempt(cara, 'a1');
  await attempt(ana, 'a1');

  await press(ana, 'Take back');
  await expect(headline(ben)).toHaveText('Ana asks to take back');
  await expect(hint(ana)).toHaveText('You’ve asked Ben to let you take back.');
  await expectPresentable(ben, 'room-offer');
  expect(await boardOf(ben)).toEqual(board);
  await expect(button(cara, 'Allow it')).toBeHidden();
  await press(ben, 'Allow it');
  for (const page of [ana, ben, cara]) await expectPly(page, 0);

  await alternate(ana, ben, SQUARE_WIN);
  for (const page of [ana, ben, cara]) {
    await expect(verdict(page)).toContainText('Ana wins!A 3×3 square');
    await expect(page.locator('.score')).toHaveText('Ana 1 – Ben 0');
  }
  await expectPresentable(ben, 'room-over');
  expect(await boardOf(ben)).toEqual(board);
  await expect(button(cara, /Play again/)).toBeHidden();

  await press(ana, 'Play again, Ben starts');
  await expect(button(ana, 'Waiting for Ben…')).toBeDisabled();
  await press(ben, 'Ana is ready. Play again!');
  await expect(headline(ben)).toHaveText('Your turn, Ben');
  await alternate(ben, ana, 'c3');
  await expectPly(cara, 1);
  await expectPieces(cara, 'blue', 'c3');
  await expect(seat(cara, 'Ana').getByRole('img', { name: '1 win' })).toBeVisible();

  await press(ana, 'More', 'Resign', 'Resign');
  await press(cara, 'More', 'Share');
  const shared = new URL(await cara.getByRole('textbox').inputValue()).hash.split('?')[1];
  expect(Object.fromEntries(new URLSearchParams(shared))).toEqual({
    x: 'Ben',
    o: 'Ana',
    starter: 'blue',
    rules: 'tostadas',
    moves: 'c3',
    end: '1-0.resignation',
  });
});

test('the home screen leads back to the party, until the guest has left it', async ({ phone }) => {
  const { ben } = await seatPair(await phone(), await phone());
  await press(ben, 'Home');
  await ben.reload();
  await expect(button(ben, 'Resume against Ana Game in progress')).toBeVisible();
  await expectPresentable(ben, 'home-in-party');
  await press(
    ben,
    'Resume against Ana Game in progress',
    'More',
    'Lobby',
    'More',
    'Leave the party',
    'Leave the party',
  );
  await expect(button(ben, 'Join with a code')).toBeVisible();
  await expect(button(ben, /^Resume against/)).toBeHidden();
});

test('a room’s address that ends in invite leads to the game', async ({ phone }) => {
  const { ben, code } = await seatPair(await phone(), await phone());
  await ben.goto(`./#/room/${code}/invite`);
  await expect(ben).toHaveURL(new RegExp(`#/room/${code}$`));
  await expect(headline(ben)).toHaveText('Ana’s turn');
});

test('the turn comes with words, a title, a chime and a buzz, in a hidden tab too', async ({
  phone,
}) => {
  const ben = await phone();
  await ben.addInitScript(() => {
    const signs: string[] = [];
    Object.assign(window, { signs });
    navigator.vibrate = () => signs.push('buzz') > 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      if (this.frequency.value === 880) signs.push('chime');
      start.call(this, when);
    };
  });
  const { ana, code } = await seatPair(await phone(), ben);
  await expect(ben).toHaveTitle(`Party ${code} · Tostadas`);
  expect(await ben.evaluate('signs')).toEqual([]);
  await withholdFrames(ben);
  await alternate(ana, ben, 'c3');
  await expect(headline(ben)).toHaveText('Your turn, Ben');
  await expect(ben).toHaveTitle(/^● Your turn!/);
  await expect.poll(() => ben.evaluate('signs')).toEqual(['chime', 'buzz']);
  await expect(ana).toHaveTitle(`Party ${code} · Tostadas`);
});

test('refusals give reasons, and draws need consent', { tag: '@quick' }, async ({ phone }) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, 'c3 c2');
  await attempt(ana, 'c3');
  await expect(hint(ana)).toHaveText('That square is taken. Pick an empty one.');
  await alternate(ana, ben, 'a1');

  await press(ana, 'More', 'Offer a draw');
  await press(ben, 'No');
  await expect(hint(ana)).toHaveText('Ben wants to play on.');
  await press(ana, 'More', 'Offer a draw');
  await expect(notice(ana)).toHaveText(/You’ve asked already/);
  await press(ben, 'More', 'Offer a draw');
  await press(ana, 'Agree a draw');
  await expect(ana.getByRole('dialog')).toContainText('End the game here, with no winner?');
  await press(ana, 'Agree a draw');
  await expect(verdict(ben)).toContainText('It’s a draw');
  await expect(ben.locator('.score')).toHaveText('Ana 0 – Ben 0 · 1 draw');
});

test('a finished game is kept once, and Back leads from its review to the room', async ({
  phone,
}) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, 'c3 c2');
  await press(ben, 'More', 'Resign');
  await expect(ben.getByText('Give this game to Ana?')).toBeVisible();
  await attempt(ana, 'b2');
  await expectPly(ben, 3);
  await press(ben, 'Resign');
  await expect(verdict(ana)).toContainText('Ben resigned.');
  await press(ben, 'Where did it turn?');
  await expect(ben).toHaveURL(/#\/review\?.*moves=c3\.c2\.b2&end=1-0\.resignation/);
  await ben.goBack();
  await expect(verdict(ben)).toContainText('Ana wins!');
  await ben.reload();
  await press(ben, 'More', 'Earlier games');
  await expect(ben.getByRole('dialog').getByRole('link')).toHaveText([/Ana and Ben/]);
});

test('the host’s rules, clocks and help reach both players', async ({ phone }) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await press(ana, 'More', 'Lobby and settings', 'More', 'House rules');
  await ana.getByLabel('No center opening').check();
  await press(ana, 'Play with these rules', 'More', 'Clocks');
  await ana.getByLabel('5 minutes each').click();
  await expect(ana.getByLabel('5 minutes each')).toBeChecked();
  await expectPresentable(ana, 'clocks', { mayScroll: true });
  await press(ana, 'Close', 'More');
  await ana.getByLabel('Warnings and hints').click();
  await press(ana, 'Close', 'Your turn! Back to your game');

  for (const page of [ana, ben]) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Hints on · .* house rules$/);
    await expect(page.getByRole('timer')).toHaveText(['5:00', '5:00']);
  }
  await expect(button(ana, /hint/i)).toBeVisible();
  await attempt(ana, 'c3');
  await expect(hint(ana)).toHaveText(/may not go in the center/);
  await alternate(ana, ben, 'b2');
  await expect(button(ben, /hint/i)).toBeVisible();
  await expect(seat(ana, 'Ben').getByRole('timer')).toHaveText(/^4:/);
  await expect(seat(ana, 'Ana').getByRole('timer')).toHaveText('5:00');
  await expectPresentable(ben, 'room-clocks');
});

test('under a rule where the opponent drops, the chooser is the one who moves', async ({
  phone,
}) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await press(ana, 'More', 'Lobby and settings', 'More', 'House rules');
  await ana.getByText('More rules').click();
  await ana.getByLabel('Your opponent does').check();
  await press(ana, 'Play with these rules', 'Back to your game');
  await expect(hint(ben)).toHaveText('Choose a square for Ana’s piece.');
  await alternate(ben, ana, 'a1 e5');
  await expectPieces(ana, 'gold', 'a1');
  await expectPieces(ana, 'blue', 'e5');
});
