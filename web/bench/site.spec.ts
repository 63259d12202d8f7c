// The browser's half of `cargo xtask bench site`, which judges and prints the figures.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { type Browser, test } from '@playwright/test';
import { Host, watchMemory } from '../tests/support/site';

const { SITE = '', FIGURES = '' } = process.env;
const VISITS = 11;
/** A browser that has just been launched keeps the cores busy for a while. */
const SETTLE_MS = 3000;

/** What a host sends for all that a device keeps, if it compresses each file where that helps. */
function kilobytes(compress: (content: Buffer) => Buffer) {
  const [, release] =
    /^const RELEASE = (.*);/.exec(readFileSync(join(SITE, 'sw.js'), 'utf8')) ?? [];
  const names: string[] = ['index.html', 'sw.js', ...JSON.parse(release).files];
  const files = names.map((name) => readFileSync(join(SITE, name)));
  return files.reduce((sum, file) => sum + Math.min(file.length, compress(file).length), 0) / 1000;
}

async function firstVisit(browser: Browser, url: string) {
  const page = await browser.newPage();
  const megabytes = await watchMemory(page);
  await page.addInitScript(() => {
    const timing = new Promise((resolve) => {
      addEventListener('DOMContentLoaded', () => {
        let [last, stall] = [performance.now(), 0];
        const ticking = setInterval(() => {
          [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
          const [solve] = performance.getEntriesByName('first solve');
          if (!solve) return;
          clearInterval(ticking);
          resolve({ start: solve.startTime, solve: solve.duration, stall });
        }, 5);
      });
    });
    Object.assign(window, { timing });
  });
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(url);
  return { ...(await page.evaluate<object>('timing')), megabytes: await megabytes() };
}

test('first visits', async ({ playwright, launchOptions }) => {
  test.setTimeout(0);
  const host = await new Host(SITE).start();
  const visits = [];
  while (visits.length < VISITS) {
    // A new browser has nothing cached or compiled.
    const browser = await playwright.chromium.launch(launchOptions);
    visits.push(await firstVisit(browser, host.url));
    await browser.close();
  }
  await host.stop();
  const gzip = kilobytes((content) => gzipSync(content, { level: 9 }));
  writeFileSync(FIGURES, JSON.stringify({ gzip, brotli: kilobytes(brotliCompressSync), visits }));
});
