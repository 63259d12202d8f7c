import { defineConfig } from '@playwright/test';

const OLD_ONLY = 'television.*';

// Playwright only runs the tests. The browsers are the system's own, driven over WebDriver.
export default defineConfig({
  outputDir: '../test-results/browsers',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, since these bound a failure and measure nothing.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  projects: [
    { name: 'webkit', testIgnore: OLD_ONLY, use: { browserName: 'webkit' } },
    { name: 'firefox', testIgnore: OLD_ONLY, use: { browserName: 'firefox' } },
    { name: 'chromium-87', testMatch: [OLD_ONLY, 'game.*'], use: { browserName: 'chromium' } },
  ],
});
