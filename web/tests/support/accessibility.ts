import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

declare const axe: typeof import('axe-core');

const AXE_SCRIPT = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

export const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. */
async function findViolations(runOnly: string[] | undefined): Promise<string[]> {
  const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** axe-core finds nothing, by all its usual rules or by those that are named. */
export async function expectAccessible(page: Page, rules?: string[]): Promise<void> {
  // Loading it takes as long as running it, so a page keeps it.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${AXE_SCRIPT};null`);
  expect(await page.evaluate(findViolations, rules)).toEqual([]);
}
