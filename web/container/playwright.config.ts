// `cargo xtask test container` builds the image for these tests, and names it and their programs.

import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

const { launchOptions } = tests.projects.at(-1).use;
const args = [
  ...launchOptions.args.map((arg: string) => arg.replace('MAP party.test', 'MAP localhost')),
  // Caddy signs its own certificate for localhost, and no machine is told to trust that.
  '--ignore-certificate-errors',
];

export default defineConfig({
  ...tests,
  testDir: '.',
  workers: 1,
  projects: [{ use: { launchOptions: { ...launchOptions, args } } }],
});
