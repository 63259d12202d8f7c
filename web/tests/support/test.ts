import { test as base, expect, type Page } from '@playwright/test';
import { Server } from './server';

export { expect };

/** Collects what no page may ever do: throw, break its security policy, or call another host. */
export function watchForFaults(page: Page, faults: string[]) {
  page.on('pageerror', (error) => faults.push(`thrown: ${error.stack}`));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    const isOurs =
      protocol === 'blob:' || ['127.0.0.1', 'localhost', 'party.test'].includes(hostname);
    if (!isOurs) faults.push(`requested: ${request.url()}`);
  });
}

export const test = base.extend<{ ownServer: Server; faults: string[] }, { server: Server }>({
  /** Shared by a worker's tests, and the base URL of their pages. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  /** Not yet started, for a test that stops it or gives it options. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  ownServer: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.remove();
  },
  baseURL: async ({ server }, use) => use(server.url),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  page: async ({ page, faults }, use) => {
    watchForFaults(page, faults);
    await use(page);
  },
});
