import type { Page } from '@playwright/test';
import { expect } from './room';
import { button, expectPly, press } from './table';

export const nameField = (page: Page) => page.getByRole('textbox', { name: 'Your name' });

/** From `#/invite` to the board with its empty seat. It gives the room's code. */
export async function startInvitation(page: Page, name: string) {
  await nameField(page).fill(name);
  await press(page, 'Start the game');
  await expectPly(page, 0);
  return page.url().slice(-5);
}

export async function acceptInvitation(page: Page, code: string, name: string) {
  await page.goto(`./r/${code}`);
  await nameField(page).fill(name);
  await press(page, 'Play');
  await expect(button(page, 'More')).toBeVisible();
}

/** Ana, who invites and starts, and Ben, both at the board. */
export async function seatFriends(ana: Page, ben: Page) {
  await ana.goto('./#/invite');
  const code = await startInvitation(ana, 'Ana');
  await acceptInvitation(ben, code, 'Ben');
  return code;
}

/** Neither the page nor its tab speaks of a party or what belongs to one. */
export async function expectNoParty(page: Page) {
  const words = `${await page.title()} ${await page.locator('body').innerText()}`;
  // The tests' own address has the word.
  expect(words.replaceAll('party.test', '')).not.toMatch(
    /party|lobby|\bhost|guest|stand(ing)?.in/i,
  );
}
