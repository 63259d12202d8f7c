import type { Page } from '@playwright/test';
import { boardBox, drawings, noteOn, verdictFaces } from './support/faces';
import { Guests } from './support/guests';
import { expectPresentable } from './support/looks';
import { begin, latest, onPhone, openParty, winOnPhone } from './support/one-phone';
import { alternate, expect, join, seat, test } from './support/room';
import { caption, expectShowable, openScreen } from './support/screen';
import { button, expectPly, headline, hint, play, press, verdict } from './support/table';

const ANY_HINT = /^Hint/;

const hintsLeft = async (page: Page) => Number(await button(page, ANY_HINT).innerText());

test('all see who has which hand, and only its holder gets the help', async ({ page, phone }) => {
  const guests = await Guests.gather(page);
  const ana = await join(await phone(), guests.code, 'Ana');
  const mia = await join(await phone(), guests.code, 'Mia');
  const cy = await join(await phone(), guests.code, 'Cy', { watching: true });
  await guests.host(
    { type: 'set_hand', guest: 1, hand: 'pressure' },
    { type: 'set_hand', guest: 2, hand: 'hints' },
    { type: 'set_clock', clock: { seconds: 600, free_seconds: 0 } },
  );
  for (const each of [ana, mia, cy]) {
    await expect(hint(each)).toHaveText('Mia starts, with a helping hand.');
    await expect(noteOn(each, 'Mia')).toHaveText('Hints');
    await expect(noteOn(each, 'Ana')).toHaveText('Under pressure');
  }
  const board = await boardBox(mia);
  await alternate(mia, ana, 'b2 a1');

  // Two taps before any answer, and a reload, spend one hint.
  const oneFewer = `Hint (${(await hintsLeft(mia)) - 1} left)`;
  await button(mia, ANY_HINT).evaluate((it: HTMLElement) => [it.click(), it.click()]);
  await expect(hint(mia)).toHaveText(/^Drop on \w\d\.$/);
  const advice = await hint(mia).innerText();
  await mia.reload();
  await expect(hint(mia)).toHaveText(advice);
  await expect(button(mia, oneFewer)).toBeDisabled();
  await expect(mia.locator('.notice')).toBeHidden();
  await expectPresentable(mia, 'hand-hint');

  await alternate(mia, ana, 'd2 a2 e5 a3');
  await expect(hint(mia)).toHaveText('Watch out: Ana can win on a4.');
  await alternate(mia, ana, 'a4 e1');
  await expect(button(mia, oneFewer)).toBeEnabled();
  await alternate(mia, ana, 'a4-b4 e1-d1');
  await expect(hint(mia)).toHaveText('You can win now! Slide from e5 to d4.');
  await expect(drawings(mia).first()).toHaveAttribute('data-squares', 'b2 d2 d4 b4');
  await expect(button(mia, oneFewer)).toBeDisabled();
  await expectPresentable(mia, 'hand-win-now');
  await expectPly(cy, 10);
  for (const other of [ana, cy]) {
    await expect(headline(other)).toHaveText('Mia’s turn');
    await expect(drawings(other)).toHaveCount(0);
    await expect(button(other, ANY_HINT)).toHaveCount(0);
    await expect(other.locator('.seat .face[data-mood=smile]')).toHaveCount(2);
  }

  await play(mia, 'e5-d4');
  await expect(verdict(ana)).toContainText('Mia wins!');
  await expect(verdictFaces(ana).first()).toHaveAttribute('data-mood', 'joy');
  await expect(verdictFaces(ana).last()).toHaveAttribute('data-mood', /sad|wow/);
  expect(await boardBox(mia)).toEqual(board);
  await expectPresentable(ana, 'faces-after-game');
});

test('a shared phone helps only the guest who has the hand, until the hints run out', async ({
  page,
}) => {
  await openParty(page, ['Ana', 'Ben']);
  await press(page, 'Guests', 'Ana');
  await page.getByRole('radio', { name: 'Hints' }).click();
  await expect(page.getByRole('dialog')).toContainText('a few hints a game');
  await expectPresentable(page, 'hand-picker', { mayScroll: true });
  await press(page, 'Close', 'Done');
  await expect(onPhone(page)).toHaveText(['Ana', 'Ben']);
  await expect(page.locator('.phone-card')).toContainText('Ana starts, with a helping hand.');
  await expectPresentable(page, 'hand-one-phone', { mayScroll: true });
  await press(page, 'Play');

  const given = await hintsLeft(page);
  expect(given).toBeGreaterThan(1);
  for (let left = given; left > 0; left--) {
    await press(page, `Hint (${left} left)`);
    await expect(hint(page)).toHaveText(/^Drop on \w\d\.$/);
    await play(page, 'b2');
    await expect(headline(page)).toHaveText('Your turn, Ben');
    await expect(hint(page)).toHaveText('Drop a piece on any empty square.');
    await expect(drawings(page)).toHaveCount(0);
    await expect(button(page, ANY_HINT)).toHaveCount(0);
    // That gives no hint back.
    await press(page, 'Take back');
    await expectPly(page, 0);
  }
  await expect(button(page, 'Hint (0 left)')).toBeDisabled();
  await expect(seat(page, 'Ana').getByRole('img', { name: 'Hints' })).toBeVisible();
});

test('evening out gives a loser the start, and the host can give warnings', async ({ page }) => {
  await page.goto('./#/party');
  await page.getByLabel('Even things out').check();
  await begin(page, ['Ana', 'Ben']);
  await winOnPhone(page, 'Ben');
  await expect(page.locator('.contender').first()).toContainText('AnaHead start');
  await expect(latest(page).locator('.face').last()).toHaveAttribute('data-mood', 'sad');
  await press(page, 'Settings');
  await expect(page.getByLabel('Even things out')).toBeChecked();

  await press(page, 'Close', 'Guests', /Ana$/);
  await page.getByRole('radio', { name: 'Warnings' }).click();
  await press(page, 'Close', 'Done', 'Play');
  await expect(noteOn(page, 'Ana')).toHaveText('Warnings');
  await play(page, 'a1 b2 a2 c3 c1 d4');
  await expect(hint(page)).toHaveText('Watch out: Ben can win on e5.');
  await expect(button(page, ANY_HINT)).toHaveCount(0);
  for (const ply of [5, 4]) {
    await press(page, 'Take back');
    await expectPly(page, ply);
  }
  await play(page, 'a3 d4');
  await expect(hint(page)).toHaveText('You can win now! Drop on a4.');
});

test('the big screen helps a guest who plays on it, and shows their opponent no fork', async ({
  page,
  phone,
}) => {
  const guests = await Guests.gather(page);
  const tv = await openScreen(await phone(), guests, { asHost: true });
  await guests.host(
    { type: 'add_guests', names: ['Ana', 'Ben'] },
    { type: 'set_hand', guest: 1, hand: 'hints' },
  );
  const [{ at }] = (await guests.look()).tables;
  for (const [ply, move] of 'a1 b3 a5 c3 e2 d3'.split(' ').entries()) {
    await expect(caption(tv)).toContainText(ply % 2 ? 'Ben' : 'Ana');
    await expect(button(tv, ANY_HINT)).toHaveCount(ply % 2 ? 0 : 1);
    const command = { type: 'move', at: { ...at, ply }, move } as const;
    await guests.host({ type: 'for', guest: 1 + (ply % 2), command });
  }
  await expect(caption(tv)).toContainText('Watch out: Ben can win on a3.');
  await expect(tv.locator('.featured-board .drawings path')).toHaveCount(1);
  await expectShowable(tv, 'hand');
  await press(tv, 'Hint (5 left)');
  await expect(caption(tv)).toContainText(/Drop on \w\d\./);
  await expect(button(tv, 'Hint (4 left)')).toBeDisabled();
});
