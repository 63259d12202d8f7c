import { writeFileSync } from 'node:fs';
import { test as base } from '../../tests/support/offline';
import { expect } from '../../tests/support/test';
import { Browser } from './browser';
import { type Make, SETUPS } from './setups';

export { expect };

/** Of the window. Neither browser's goes as narrow as a phone. */
const SIZES = { phone: { width: 500, height: 900 }, television: { width: 1280, height: 800 } };

interface Fixtures {
  /** Starts a browser, by default of the project's make. The test fails if its pages throw. */
  launch: (device: keyof typeof SIZES, make?: Make) => Promise<Browser>;
}

export const test = base.extend<Fixtures>({
  launch: async ({ browserName, server }, use, testInfo) => {
    const browsers: Browser[] = [];
    await use(async (device, make = browserName as Make) => {
      const browser = new Browser(SETUPS[make], server.url);
      browsers.push(browser);
      await browser.start(SIZES[device]);
      return browser;
    });
    try {
      for (const browser of browsers) expect.soft(await browser.faults()).toEqual([]);
      if (testInfo.errors.length === 0) return;
      for (const [number, browser] of browsers.entries()) {
        writeFileSync(testInfo.outputPath(`${number}.png`), await browser.screenshot());
      }
    } finally {
      await Promise.all(browsers.map((browser) => browser.stop()));
      for (const [number, { log }] of browsers.entries()) {
        writeFileSync(testInfo.outputPath(`${number}.log`), log.join('\n'));
      }
    }
  },
});
