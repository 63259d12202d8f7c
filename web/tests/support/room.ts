import type { BrowserContext, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { Network } from './network';
import { attempt, button, currentPly, expectPly, headline, press } from './table';
import { test as base, expect, watchForFaults } from './test';

export { expect };

/** Anything that listens on loopback: a server, or a network that leads to one. */
interface Listening {
  port: number;
}

/** Plain HTTP under a name, as guests have it: not a secure context. */
export const originOf = ({ port }: Listening) => `http://party.test:${port}`;

interface Fixtures {
  /** A new device, with storage of its own. By default it reaches the shared server. */
  phone: (via?: Listening) => Promise<Page>;
  networkTo: (server: Listening) => Promise<Network>;
}

export const test = base.extend<Fixtures>({
  phone: async ({ browser, server, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (via = server) => {
      const context = await browser.newContext({ baseURL: originOf(via), reducedMotion: 'reduce' });
      contexts.push(context);
      context.on('page', (page) => watchForFaults(page, faults));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  networkTo: async ({}, use) => {
    const networks: Network[] = [];
    await use(async ({ port }) => {
      const network = await new Network(port).start();
      networks.push(network);
      return network;
    });
    for (const network of networks) network.stop();
  },
});

const exactly = (text: string) => new RegExp(`^${text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);

export const notice = (page: Page) => page.locator('.notice');
export const situation = (page: Page) => page.locator('.situation h2');
export const seat = (page: Page, name: string) =>
  page.locator('.seat').filter({ has: page.locator('.name', { hasText: exactly(name) }) });

/** Makes a party that gathers until “Everybody’s in”, and gives its code. */
export async function startGathering(host: Page) {
  await host.goto('./#/host');
  return host.locator('.room-code').innerText();
}

/** Makes a party as protocol 1 does, so that games start as guests join, and gives its code. */
export async function startParty(host: Page) {
  await host.route(
    '**/api/rooms?gather=true',
    (route) => route.continue({ url: route.request().url().replace(/\?.*/, '') }),
    { times: 1 },
  );
  return startGathering(host);
}

/** Gives a name at the door. */
export async function enter(page: Page, name: string) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await press(page, 'Join');
  await expect(button(page, 'Join')).toBeHidden();
}

export async function join(page: Page, code: string, name: string, { watching = false } = {}) {
  await page.goto(`./r/${code}`);
  if (watching) await page.getByLabel('I only want to watch').check();
  await enter(page, name);
  return page;
}

/** Ana, who hosts and starts, and Ben, at the start of their first game. */
export async function seatPair(ana: Page, ben: Page) {
  const code = await startParty(ana);
  await press(ana, 'I’m playing too');
  await enter(ana, 'Ana');
  await expect(situation(ana)).toHaveText('You’re in, Ana!');
  await join(ben, code, 'Ben');
  await expect(headline(ana)).toHaveText('Your turn, Ana');
  return { ana, ben, code };
}

/** Plays moves by turns, the first on `first`, each once its player has seen the one before. */
export async function alternate(first: Page, second: Page, moves: string) {
  let ply = await currentPly(first);
  for (const [turn, move] of moves.split(' ').entries()) {
    const page = turn % 2 === 0 ? first : second;
    await expect(page.locator('.my-turn .table')).toBeVisible();
    await expectPly(page, ply);
    await attempt(page, move);
    await expectPly(page, ++ply);
  }
  await expectPly(first, ply);
  await expectPly(second, ply);
}

/** Reads a QR code from the pixels on the screen, as a camera would. */
export async function decodeQr(page: Page, label = 'QR code to join') {
  const picture = await page.getByRole('img', { name: label }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas?.drawImage(bitmap, 0, 0);
    return { pixels: canvas?.getImageData(0, 0, width, height).data ?? [], width, height };
  }, picture.toString('base64'));
  const text = jsQR(Uint8ClampedArray.from(pixels), width, height)?.data;
  if (!text) throw new Error(`the ${label} cannot be read`);
  return text;
}
