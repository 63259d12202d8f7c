import { expect, type Page } from '@playwright/test';
import { WON_BY } from './guests';
import { button, play, press } from './table';

export const SIX = ['Ana', 'Ben', 'Chloé', 'Dev', 'Eli', 'Farah'];

export const namesField = (page: Page) => page.getByRole('textbox', { name: /^(A|Next) name$/ });
export const complaint = (page: Page) => page.locator('.names-field').getByRole('alert');
export const chips = (page: Page, list = 'Guests') =>
  page.getByRole('list', { name: list }).locator('.name');
/** The two who have the phone, the starter first. */
export const onPhone = (page: Page) => page.locator('.phone-card .name');
export const paperBoard = (page: Page, number = 1) =>
  page.getByRole('region', { name: `Board ${number}: who won?` });
/** The two at a paper board, the starter first. */
export const onPaper = (page: Page, number = 1) => paperBoard(page, number).locator('.name');
export const latest = (page: Page) => page.locator('.party-header').getByRole('status');

export async function typeNames(page: Page, ...names: string[]) {
  for (const name of names) {
    await namesField(page).fill(name);
    await namesField(page).press('Enter');
  }
}

export async function paste(page: Page, text: string) {
  await namesField(page).focus();
  await page.keyboard.insertText(text);
}

/** Starts a party from its set-up, which must be open. */
export async function begin(page: Page, names: string[], setup: Setup = {}) {
  const { format, paper = 0, phone = true } = setup;
  await paste(page, `${names.join('\n')}\n`);
  await expect(chips(page)).toHaveText(names);
  if (format) await page.getByRole('radio', { name: format }).check();
  for (let boards = 0; boards < paper; boards++) await press(page, 'One more board');
  if (!phone) await page.getByLabel('This phone is a board too').uncheck();
  await press(page, 'Start');
  await expect(button(page, 'End party')).toBeVisible();
}

interface Setup {
  format?: string;
  paper?: number;
  phone?: boolean;
}

export async function openParty(page: Page, names: string[], setup?: Setup) {
  await page.goto('./#/party');
  await begin(page, names, setup);
}

/** Plays the phone's game so that this guest wins it, and goes on to what is next. */
export async function winOnPhone(page: Page, name: string) {
  await expect(onPhone(page).filter({ hasText: name })).toBeVisible();
  const starts = (await onPhone(page).first().innerText()) === name;
  await press(page, 'Play');
  await play(page, WON_BY[starts ? 'x' : 'o']);
  await press(page, 'Next');
  await expect(page.locator('.hub')).toBeVisible();
}

export async function winOnPaper(page: Page, name: string) {
  await press(page, `${name} won`);
  await expect(latest(page)).toContainText(`${name} beat`);
}
