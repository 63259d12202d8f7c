import type { Page } from '@playwright/test';
import { Guests } from './support/guests';
import { expectPresentable, SIZES } from './support/looks';
import { enter, expect, join, notice, situation, startGathering, test } from './support/room';
import { button, headline, press } from './support/table';

const PHONES = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
];

const named = (count: number, from = 0) =>
  Array.from({ length: count }, (_, at) => `Guest ${from + at + 1}`);
const formatOn = (page: Page) => page.locator('.format-card h2');
const offered = (page: Page) =>
  page
    .locator('label:has([name=format]) .choice-words')
    .evaluateAll((all) => all.map((it) => it.firstChild?.textContent));

async function openHost(page: Page, { code, hostKey }: Guests) {
  await page.goto(`./#/room/${code}?host=${hostKey}`);
  return page;
}

/** The page does not scroll, and shows the whole of the way in, the format and one main button. */
async function expectOneScreen(host: Page, main: string) {
  for (const size of PHONES) {
    await host.setViewportSize(size);
    await expect(host.locator('.button.primary')).toHaveText([main]);
    const parts = ['.invitation > .qr', '.room-code', '.format-card', '.button.primary'];
    const ways = ['I’m playing too', 'Open the big screen'].map((name) => button(host, name));
    for (const part of [...parts.map((it) => host.locator(it)), ...ways]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await host.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
    expect((await host.locator('.lobby-body').boundingBox())?.height).toBeGreaterThan(180);
  }
}

test('a party waits for “Everybody’s in”, through a reload, and a double tap begins it once', async ({
  phone,
}) => {
  const [ana, ben] = [await phone(), await phone()];
  const code = await startGathering(ana);
  await press(ana, 'I’m playing too');
  await enter(ana, 'Ana');
  await expect(button(ana, 'Everybody’s in')).toBeDisabled();
  await join(ben, code, 'Ben');
  await expect(situation(ben)).toHaveText('You’re in, Ben!');
  await expect(ben.locator('.guest')).toHaveText(['Ana host', 'Ben you']);
  await expect(ben.locator('.button.primary')).toHaveCount(0);
  await expectPresentable(ben, 'gathering-guest', { mayScroll: true });

  await press(ben, 'Change your character');
  const free = ben.getByRole('dialog').locator('.characters button').last();
  const character = (await free.getAttribute('aria-label')) ?? '';
  await free.click();
  await expect(ben.getByRole('dialog')).toBeHidden();
  await Promise.all([ana.reload(), ben.reload()]);
  await press(ben, 'Change your character');
  await expect(button(ben, character)).toHaveAttribute('aria-pressed', 'true');

  // Whatever is open gives way to the game.
  await button(ana, 'Everybody’s in').dblclick();
  await expect(headline(ana)).toHaveText('Your turn, Ana');
  await expect(headline(ben)).toHaveText('Ana’s turn');
  await expect(ana.getByRole('dialog')).toBeHidden();
  await expect(notice(ana)).toHaveCount(0);
});

test('a room made by a plain POST starts by itself', async ({ phone }) => {
  const guests = await Guests.open(await phone());
  const ana = await join(await phone(), guests.code, 'Ana');
  await expect(ana.getByText('The game starts as soon as a friend joins.')).toBeVisible();
  await expect(ana.locator('.room-code')).toHaveText(guests.code);
  await guests.join('Ben');
  await expect(headline(ana)).toHaveText('Your turn, Ana');
});

test('a guest who stands in for the host can begin', async ({ phone }) => {
  const [host, ana, ben] = [await phone(), await phone(), await phone()];
  const code = await startGathering(host);
  await host.close();
  await join(ana, code, 'Ana');
  await join(ben, code, 'Ben');
  await expect(ana.getByText('you’re standing in')).toBeVisible({ timeout: 60_000 });
  await expect(button(ben, 'Everybody’s in')).toBeHidden();
  await press(ana, 'Everybody’s in');
  await expect(headline(ana)).toHaveText('Your turn, Ana');
});

test('the host’s page is one screen with 0, 12 or 64 guests, and during the party', async ({
  phone,
}) => {
  const guests = await Guests.open(await phone(), { waits: true });
  const host = await openHost(await phone(), guests);
  await expectOneScreen(host, 'Everybody’s in');
  await guests.join(...named(12));
  await expect(host.locator('.guest')).toHaveCount(12);
  await expectOneScreen(host, 'Everybody’s in');
  await expectPresentable(host, 'gathering-host', { mayScroll: true });
  await press(host, 'More');
  await expectPresentable(host, 'host-more', { mayScroll: true, sizes: SIZES.slice(0, 1) });
  await press(host, 'Close');

  await guests.join(...named(52, 12));
  await expect(host.locator('.guest')).toHaveCount(64);
  await expectOneScreen(host, 'Everybody’s in');
  await press(host, 'Guest 64');
  await expect(host.getByRole('dialog', { name: 'Guest 64' })).toBeVisible();
  await press(host, 'Close', 'Everybody’s in');
  await expectOneScreen(host, 'Pause');
  await press(host, 'Pause');
  await expectOneScreen(host, 'Resume');
});

test('the formats suit the guests, and everybody sees the plan, the hands and the teams', async ({
  phone,
}) => {
  const guests = await Guests.open(await phone(), { waits: true });
  const host = await openHost(await phone(), guests);
  const ana = await join(await phone(), guests.code, 'Ana');
  await guests.join('Ben');
  await press(host, 'Change the format');
  await expect
    .poll(() => offered(host))
    .toEqual(['Winner stays on', 'The room against a bot', 'Just two']);
  await guests.join('Cy', 'Di', 'Ed');
  await host.getByRole('radio', { name: 'Everybody against the champion' }).check();
  expect(await offered(host)).not.toContain('Just two');
  await host.getByRole('combobox', { name: 'The champion' }).selectOption('Di');
  await expect(formatOn(ana)).toHaveText('Everybody against Di');
  await expectPresentable(host, 'champion', { mayScroll: true, sizes: SIZES.slice(0, 1) });
  await host.getByRole('radio', { name: 'Two teams' }).check();
  await host.getByRole('combobox', { name: 'Games' }).selectOption('5');
  await host.getByLabel('Even things out').click();
  await press(host, 'Done');
  await expect(ana.locator('.format-card')).toContainText(/Two teams.*Even things out/);

  await press(host, 'Ben');
  await host.getByRole('radio', { name: 'Warnings' }).click();
  await press(host, 'Close');
  await press(ana, 'Warnings Ben');
  await expect(ana.getByRole('dialog')).toContainText('is warned when somebody can win');
  await expect(ana.getByRole('dialog').getByRole('radio')).toHaveCount(0);

  await press(host, 'Everybody’s in');
  const team = (name: string) => host.locator('.guests > div', { hasText: name }).locator('.name');
  await expect(team('Team Salsa')).toHaveCount(3);
  const moved = (await team('Team Salsa').last().textContent()) ?? '';
  await press(host, new RegExp(`${moved}$`));
  await host.getByRole('radio', { name: 'Team Guac' }).click();
  await expect(team('Team Guac')).toHaveCount(3);
  await expect(team('Team Guac').filter({ hasText: moved })).toHaveCount(1);
  expect((await guests.look()).room.party.score?.games).toBe(5);
});

test('a waiting guest is shown no zeros, and picks that come and go move nothing', async ({
  phone,
}) => {
  const guests = await Guests.gather(await phone());
  await guests.join('Ana', 'Ben');
  const zoe = await join(await phone(), guests.code, 'Zoe');
  const [table] = await guests.called();
  await guests.ready(table);
  await expect(button(zoe, 'Pick Ana')).toBeVisible();
  const card = zoe.locator('.table-card');
  const before = await card.boundingBox();
  await guests.play(table, 'b2 a1 d2 a2 b4 e5');
  await expect(button(zoe, 'Pick Ana')).toBeHidden();
  expect(await card.boundingBox()).toEqual(before);

  await guests.play(table, 'b2 a1 d2 a2 b4 e5 d4', 6);
  await guests.host({ type: 'set_paused', paused: true });
  await zoe.goto(`./#/room/${guests.code}/lobby`);
  await expect(zoe.locator('.standings tr')).toHaveText(['1Ana1']);
});
