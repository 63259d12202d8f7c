import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import {
  chips,
  latest,
  onPaper,
  onPhone,
  openParty,
  SIX,
  winOnPaper,
  winOnPhone,
} from './support/one-phone';
import { attempt, button, expectPly, pageTitle, play, press } from './support/table';
import { expect, test } from './support/test';

const KEY = 'tostadas:party';

/** Rewrites the party's state where it is stored, and gives all that is stored then. */
async function spoil(page: Page, from: string, to: string) {
  const party = JSON.parse((await page.evaluate((key) => localStorage[key], KEY)) as string);
  party.saved.state = party.saved.state.replace(from, to);
  const text = JSON.stringify(party);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.reload();
  return text;
}

test('a killed browser loses neither a move nor an Undo', async ({ page, context, browser }) => {
  await openParty(page, SIX, { paper: 1 });
  await winOnPaper(page, 'Dev');
  await press(page, 'Play');
  await play(page, 'c3 b2');
  await page.reload();
  await expectPly(page, 2);

  const next = await browser.newPage({ storageState: await context.storageState() });
  await next.goto(new URL('.', page.url()).href);
  await press(next, /^Back to your party/, 'Undo');
  await expect(onPaper(next)).toHaveText(['Dev', 'Chloé']);
  await press(next, 'Back to the game');
  await expectPly(next, 2);
  await next.close();
});

test('two tabs show one party, and either can move it on', async ({ page, context }) => {
  await openParty(page, SIX, { paper: 1 });
  const other = await context.newPage();
  await other.goto('./#/party');
  await winOnPaper(other, 'Dev');
  await expect(latest(page)).toHaveText('Dev beat Chloé.');
  await press(page, 'Play');
  await play(page, 'c3');
  await press(other, 'Back to the game');
  await play(other, 'b2');
  await expectPly(page, 2);
  await press(other, 'Party', 'End party', 'End the party');
  await expect(pageTitle(page)).toHaveText('That’s the party!');
});

for (const [trouble, method] of [
  ['full', 'setItem'],
  ['blocked', 'getItem'],
] as const) {
  test(`${trouble} storage gets a message, and play goes on`, async ({ page }) => {
    await page.addInitScript((method) => {
      const refuse = () => {
        throw new DOMException('refused');
      };
      Object.assign(Storage.prototype, { setItem: refuse, [method]: refuse });
    }, method);
    await openParty(page, SIX);
    await expect(page.getByText('storage is full or blocked. Play on')).toBeVisible();
    await winOnPhone(page, 'Ben');
    await press(page, 'Home', /^Back to your party/);
    await expect(onPhone(page)).toHaveText(['Chloé', 'Ben']);
    await press(page, 'Undo');
    await expect(onPhone(page)).toHaveText(['Ben', 'Ana']);
  });
}

test('a move made while the server is away counts when it is back', async ({ page, ownServer }) => {
  await ownServer.start();
  await page.goto(`${ownServer.url}#/party`);
  await page.getByRole('textbox').fill('Ana, Ben');
  await press(page, 'Start', 'Play');
  await play(page, 'c3');
  await ownServer.kill();
  await attempt(page, 'b2');
  await expect(page.getByText('Can’t reach the Tostadas server')).toBeVisible();
  await ownServer.start();
  await expectPly(page, 2);
});

test('a damaged party is set aside, and its names start the next', async ({ page }) => {
  await openParty(page, SIX);
  const text = await spoil(page, '"guests"', '"ghosts"');
  await expect(pageTitle(page)).toHaveText('The saved party is damaged');
  await expectPresentable(page, 'one-phone-damaged');
  await press(page, 'Start a new party');
  await expect(chips(page)).toHaveText(SIX);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  await press(page, 'Start');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a later release’s party is left as it is', async ({ page }) => {
  await openParty(page, SIX);
  const text = await spoil(page, '"version":', '"version":9');
  await expect(pageTitle(page)).toHaveText('Tostadas has been updated');
  expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(text);
});
