import { type BrowserContext, expect, type Page } from '@playwright/test';
import { button, expectPly, play, press } from './table';

/** Gives pages a share sheet that keeps its messages, or is cancelled while `isCancelling` is set. */
export function withShareSheet(target: Page | BrowserContext) {
  return target.addInitScript(() => {
    const phone = Object.assign(window, { messages: [] as unknown[], isCancelling: false });
    navigator.share = async (data) => {
      if (phone.isCancelling) throw new DOMException('cancelled', 'AbortError');
      phone.messages.push(data?.text);
    };
  });
}

/** As in a chat app's browser that refuses storage. */
export function withoutStorage(target: Page | BrowserContext) {
  return target.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
}

/** Sends the turn, and gives the message. Until a link has come, a sheet first warns of loopback. */
export async function sendMessage(page: Page): Promise<string> {
  await press(page, /^Send( the result)?$/);
  const isSent = () => page.url().includes('own=sent');
  await expect.poll(async () => isSent() || button(page, 'Send…').isVisible()).toBe(true);
  if (!isSent()) await press(page, 'Send…');
  await expect.poll(isSent).toBe(true);
  return page.evaluate('messages.pop()');
}

export async function send(page: Page): Promise<string> {
  return (await sendMessage(page)).replace(/^.*\n/, '');
}

/** Opens a link as a chat does: in a page that knows nothing of the last. */
export async function open(page: Page, link: string, ply?: number) {
  await page.goto('about:blank');
  await page.goto(link);
  if (ply !== undefined) await expectPly(page, ply);
}

/** Opens a link, moves, and gives the link that goes back. */
export async function reply(page: Page, link: string, moves: string): Promise<string> {
  await open(page, link);
  await play(page, moves);
  return send(page);
}

export async function startSeries(page: Page, site: string, own: string, friend = '') {
  await page.goto(`${site}#/turn`);
  await page.getByLabel('Your name').fill(own);
  await page.getByLabel('Your friend').fill(friend);
  await press(page, 'Make the first move');
  await expectPly(page, 0);
}

export function storedIn(page: Page, name: string) {
  return page.evaluate((name) => JSON.parse(localStorage[`tostadas:${name}`]).games, name);
}
