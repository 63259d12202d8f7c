import type { Page } from '@playwright/test';

export const cards = (page: Page) => page.locator('.home-card');

/** As when the phone is taken out again. */
export const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Entries of version 1, for `openWithStorage`. */
export function saved(entries: Record<string, object>) {
  return Object.fromEntries(
    Object.entries(entries).map(([name, fields]) => [
      `tostadas:${name}`,
      JSON.stringify({ version: 1, ...fields }),
    ]),
  );
}

// The home screen's buttons, for `press`. Their names go on to say how each stands.

export const PLAY = /^Play Two players/;
export const PARTY = /^Party (One phone or many|Pass one phone)$/;
export const BOTS = /^Bots Next: /;
export const FAR_AWAY = /^Far away /;
export const PUZZLES = /^Puzzles ./;
export const PROGRESS = /^(Progress$|Your progress: )/;

/** Two taps each, where there are rooms. */
export const ONE_PHONE = [PARTY, /^Party on one phone /] as const;
export const MANY_PHONES = [PARTY, /^Party on many phones /] as const;
