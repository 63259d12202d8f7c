import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig, type LaunchOptions } from '@playwright/test';

const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
/** Undefined for Playwright's own. */
const chromium = process.env.CHROMIUM ?? onPath.find(existsSync);
/** The same engine without the browser around it, which opens a page for far less work. */
const headlessShell = [`${chromium}-headless-shell`].find(existsSync) ?? chromium;
/** Tags the tests of what only the whole browser does, such as installing an app. */
const WHOLE_BROWSER = /@whole-browser/;

function launching(executablePath: string | undefined): { launchOptions: LaunchOptions } {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-proxy-server',
    // The headless shell would round each letter's width to whole pixels, which no phone does.
    '--font-render-hinting=none',
    // Each window would start renderers for an address bar. This replaces Playwright's own
    // list, so the last three are from that.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,HttpsUpgrades,PaintHolding,MediaRouter',
    // party.test is loopback under a name, so it is plain HTTP and not a secure context.
    // No other name resolves.
    '--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
  return { launchOptions: { executablePath, args } };
}

export default defineConfig({
  testDir: 'tests',
  fullyParallel: true,
  // For two cores, since one test is often waiting out a timer of the server's.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, since these bound a failure and measure nothing.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Tests that look at motion turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [
    { name: 'whole', grep: WHOLE_BROWSER, use: launching(chromium) },
    { name: 'shell', grepInvert: WHOLE_BROWSER, use: launching(headlessShell) },
  ],
});
