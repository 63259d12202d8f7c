import { defineConfig } from '@playwright/test';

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
    { name: 'webkit', use: { browserName: 'webkit' } },
    { name: 'firefox', use: { browserName: 'firefox' } },
  ],
});
