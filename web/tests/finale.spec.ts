import type { Page } from '@playwright/test';
import { awardsOn, card, pixelsOf, saveCard } from './support/cards';
import { Guests } from './support/guests';
import { switchLanguage } from './support/languages';
import { expectPresentable } from './support/looks';
import { openParty, winOnPaper, winOnPhone } from './support/one-phone';
import { podium, standingsOn } from './support/party';
import { expect, join, notice, test } from './support/room';
import { attempt, press } from './support/table';

const WHITE = [255, 255, 255];
const GOLD = [255, 194, 51];
/** O blocks a square with its third move. */
const BLOCKED = 'b2 a1 d2 a2 b4 d4 e5';

/** A guest on a page loses a game, in which they block a threat, to Ana on a socket. */
async function loseToAna(guests: Guests, page: Page, name: string) {
  const [ana] = await guests.join('Ana');
  await join(page, guests.code, name);
  const [{ at }] = (await guests.look()).tables;
  for (const [ply, move] of BLOCKED.split(' ').entries()) {
    if (ply % 2 === 0) await guests.send([ana, { type: 'move', at: { ...at, ply }, move }]);
    else {
      await expect(page.locator(`.my-turn .table[data-ply="${ply}"]`)).toBeVisible();
      await attempt(page, move);
      await expect.poll(async () => (await guests.look()).tables[0].at.ply).toBe(ply + 1);
    }
  }
  await press(page, 'More', 'Resign', 'Resign');
  await expect.poll(async () => (await guests.look()).tables[0].ending).toBeTruthy();
}

test('whoever lost takes home a card, on plain HTTP and with the server gone', async ({
  phone,
  ownServer,
}) => {
  await ownServer.start();
  const guests = await Guests.gather(await phone(ownServer));
  const mia = await phone(ownServer);
  await loseToAna(guests, mia, 'Mia');
  await guests.end();
  await expect(card(mia)).toHaveAttribute(
    'alt',
    /^Mia\. The wall\. Stopped a winning move\. A block just in time against Ana\. .*\d{4} · 2 guests\.$/,
  );
  await expectPresentable(mia, 'card', { mayScroll: true });
  await press(mia, 'Awards');
  await expect(awardsOn(mia)).toHaveText([
    'Ana Top tostada Won the party',
    'Mia The wall Stopped a winning move',
  ]);
  await press(mia, 'Game of the night');
  await expect(mia.locator('.best-game .turning-point')).toHaveAttribute('data-ply', '7');
  await expectPresentable(mia, 'awards', { mayScroll: true });
  // That is how a guest with no phone gets their card.
  await awardsOn(mia).filter({ hasText: /^Ana/ }).getByRole('button').click();
  await expect(card(mia).last()).toHaveAttribute('alt', /^Ana/);
  await press(mia, 'Everybody’s awards');
  await press(mia, 'Close');

  await mia.clock.install();
  await ownServer.kill();
  await press(mia, 'Standings');
  await expect(podium(mia).getByRole('listitem')).toHaveText(['Ana 1 win', 'Mia']);
  expect(await standingsOn(mia)).toEqual(['1 Ana 1–0–0 1', '2 Mia 0–0–1 0']);
  await press(mia, 'Close');
  await mia.clock.runFor(5000);
  await expect(notice(mia)).toBeHidden();
  expect(await saveCard(mia)).toBe('tostadas-Mia.png');

  // It is drawn afresh from what the browser has stored.
  await mia.getByRole('link', { name: 'Home' }).click();
  await expect(mia.getByRole('link', { name: 'My cards' })).toBeVisible();
  await expect(mia.getByRole('link', { name: /^Back to party/ })).toBeHidden();
  await mia.getByRole('link', { name: 'My cards' }).click();
  expect(await saveCard(mia)).toBe('tostadas-Mia.png');
  await mia.evaluate((code) => location.assign(`#/room/${code}`), guests.code);
  await expect(mia.getByText('The party is out of reach')).toBeVisible();
  await expect(card(mia)).toHaveAttribute('alt', /^Mia\. The wall/);
});

test('a card fits any name, is shared where that can be done, and outlasts its party', async ({
  phone,
}) => {
  const guests = await Guests.gather(await phone());
  const page = await phone();
  await page.addInitScript(() => {
    const shared: string[] = [];
    const share = async ({ files }: { files: File[] }) => shared.push(files[0].type);
    Object.assign(navigator, { canShare: () => true, share, shared });
  });
  await loseToAna(guests, page, 'W'.repeat(24));
  await guests.end();
  await expect(card(page)).toBeVisible();
  await press(page, 'Share the card');
  const shared = () => page.evaluate(() => Reflect.get(navigator, 'shared'));
  await expect.poll(shared).toEqual(['image/png']);

  // The name and the award are on it, and keep out of its margins.
  for (const [tag, title] of [
    ['de', 'Die Mauer'],
    ['zh', '铜墙铁壁'],
    ['en', 'The wall'],
  ]) {
    await switchLanguage(page, tag);
    await expect(card(page)).toHaveAttribute('alt', new RegExp(title));
    expect(await pixelsOf(page, WHITE, [45, 335, 810, 75])).toBeGreaterThan(1000);
    expect(await pixelsOf(page, GOLD, [45, 420, 810, 100])).toBeGreaterThan(500);
    expect(await pixelsOf(page, WHITE, [0, 0, 45, 1440])).toBe(0);
    expect(await pixelsOf(page, WHITE, [855, 0, 45, 1440])).toBe(0);
  }

  await guests.start({ kind: 'series' });
  await expect(page.locator('.table')).toBeVisible();
  await page.goto(`./#/room/${guests.code}/lobby`);
  await page.reload();
  await press(page, 'More');
  await page.getByRole('link', { name: 'My card' }).click();
  await expect(card(page)).toHaveAttribute('alt', /^W{24}\. The wall/);
});

test('a party on one phone has a card for each guest, which follows Undo', async ({ page }) => {
  await openParty(page, ['Ana', 'ليلى', 'さくら', 'Dev'], { paper: 1 });
  const [first, second] = await page.locator('.who-won .name').allInnerTexts();
  const [player] = await page.locator('.phone-card .name').allInnerTexts();
  await winOnPhone(page, player);
  const finish = () => press(page, 'End party', 'End the party');
  const awardOf = (name: string) =>
    awardsOn(page).filter({ has: page.getByText(name, { exact: true }) });
  await finish();
  await expect(awardsOn(page)).toHaveCount(4);
  await expect(awardOf(player)).toContainText('Won the party');
  await expect(awardOf(first)).toContainText('Good company');

  await press(page, 'Undo');
  await winOnPaper(page, first);
  await finish();
  await expect(awardOf(first)).toContainText('One of 2 who shared first place');
  await expect(awardOf(second)).toContainText('Played a game on paper');
  await awardOf(second).getByRole('button').click();
  await expect(card(page)).toHaveAttribute('alt', new RegExp(`^${second}\\. Old school`));
  await expectPresentable(page, 'one-phone-card', { mayScroll: true });
  expect(await saveCard(page)).toBe(`tostadas-${second}.png`);
});
