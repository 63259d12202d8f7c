import type { Page } from '@playwright/test';
import { alternate, expect, join, startParty } from './room';
import { attempt, headline, press } from './table';

/** A short game that x wins, under `no-center` too. */
export const QUICK_WIN = 'b2 a1 d2 a2 b4 e5 d4';

export const podium = (page: Page) => page.getByRole('list', { name: 'Podium' });

/** A host who does not play, and a guest on a phone for each name. */
export async function gather(phone: () => Promise<Page>, ...names: string[]) {
  const host = await phone();
  const guests = await Promise.all(names.map(() => phone()));
  const code = await startParty(host);
  for (const [at, name] of names.entries()) await join(guests[at], code, name);
  return { host, guests, code };
}

/** Presses Start in the picker, and agrees to give up any standings. */
export async function startChosen(host: Page) {
  const picker = host.getByRole('dialog', { name: 'Choose a format' });
  const question = host.getByRole('dialog', { name: 'Start another?' });
  await press(host, 'Start');
  await expect.poll(async () => (await question.isVisible()) || picker.isHidden()).toBe(true);
  if (await question.isVisible()) await press(host, 'Start another');
}

/** Opens the picker from the host's page. */
export function openFormats(host: Page) {
  return press(host, 'More', 'Choose a format');
}

/** The host starts a format, by the name that it has in the list. */
export async function startFormat(host: Page, format: string) {
  await openFormats(host);
  await host.getByRole('radio', { name: format }).check();
  await startChosen(host);
}

/** Both answer the call to their table. It gives the one who starts, and then the other. */
export async function answerCall(one: Page, other: Page): Promise<[Page, Page]> {
  await Promise.all([press(one, 'I’m ready'), press(other, 'I’m ready')]);
  await expect(headline(one)).toHaveText(/turn/);
  const starts = (await headline(one).innerText()).startsWith('Your turn');
  return starts ? [one, other] : [other, one];
}

/** Plays `QUICK_WIN`. A party clears its tables, so the end is looked out for and not waited on. */
export async function winQuickly(starter: Page, other: Page) {
  const moves = QUICK_WIN.split(' ');
  const last = moves.pop() ?? '';
  await alternate(starter, other, moves.join(' '));
  const sawEnd = await lookOutFor(starter, '.verdict', 'wins!');
  await attempt(starter, last);
  await sawEnd();
}

/** Plays a game from its call to its end, and gives the winner and then the loser. */
export async function playCalledGame(one: Page, other: Page) {
  const players = await answerCall(one, other);
  await winQuickly(...players);
  return players;
}

/** The rows of the full standings, each as its cells with spaces between. */
export async function standingsOn(page: Page, name = 'Standings'): Promise<string[]> {
  // A finale has them in a sheet.
  const opener = page.getByRole('button', { name: 'Standings', exact: true });
  if ((await opener.isVisible()) && (await page.getByRole('dialog').isHidden())) {
    await press(page, 'Standings');
    await expect(page.getByRole('dialog')).toBeVisible();
    const rows = await standingsOn(page, name);
    await press(page, 'Close');
    await expect(page.getByRole('dialog')).toBeHidden();
    return rows;
  }
  await page
    .getByRole('button', { name: 'Full standings' })
    .evaluateAll((all: HTMLElement[]) => all[0]?.click());
  return page
    .getByRole('table', { name })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((it) => it.textContent).join(' ')),
    );
}

/** Starts to look out for something that shows only briefly. The result waits until it has. */
export async function lookOutFor(page: Page, selector: string, text = '') {
  const lookout = await page.evaluateHandle(
    ({ selector, text }) => {
      const lookout = { hasSeen: false };
      const look = () => {
        const found = [...document.querySelectorAll(selector)];
        lookout.hasSeen ||= found.some((it) => it.textContent?.includes(text));
      };
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(look).observe(document, all);
      return lookout;
    },
    { selector, text },
  );
  const hasSeen = () => lookout.evaluate(({ hasSeen }) => hasSeen);
  return () => expect.poll(hasSeen, `${selector} shows ${text}`).toBe(true);
}
