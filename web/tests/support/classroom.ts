import { createHash } from 'node:crypto';
import { expect, type Page } from '@playwright/test';

/** The positions on the boards within these parts, without the side to move. */
export async function boardsIn(page: Page, parts: string, count: number) {
  await expect(page.locator(parts)).toHaveCount(count, { timeout: 120_000 });
  return page.locator(parts).evaluateAll((all) =>
    all.map((part) => {
      const look = (square: string) =>
        part.querySelector(`[data-piece=${square}]`)?.getAttribute('data-look');
      const mark = (square: string) => (look(square) ? (look(square) === 'gold' ? 'x' : 'o') : '.');
      return [...'54321']
        .map((rank) => [...'abcde'].map((file) => mark(file + rank)).join(''))
        .join('/');
    }),
  );
}

/** These are on paper somewhere, so no release may change them. Set 73 passes over two repeats. */
const PINNED = {
  'set=73&count=12&grade=easy': '229a75c3bdafde90',
  'set=7&count=6&grade=medium': 'd4e31fde2060c4cd',
  'set=1&count=6&grade=hard': '0d8b39ee27f3ccad',
  'set=999999&count=6&grade=expert': 'a36b056364e743d0',
};

export async function expectPinnedSets(page: Page, url: string) {
  const found: Record<string, string> = {};
  for (const fields of Object.keys(PINNED)) {
    const query = new URLSearchParams(fields);
    await page.goto(`${url}#/puzzles/class?${fields}`);
    await expect(page.locator('h1')).toContainText(`set ${query.get('set')}`);
    const boards = await boardsIn(page, '.class-list li', Number(query.get('count')));
    found[fields] = createHash('sha256').update(boards.join()).digest('hex').slice(0, 16);
  }
  expect(found).toEqual(PINNED);
}
