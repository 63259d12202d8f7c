import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { BOTS } from '../src/game/bots/levels';
import { sayings } from '../src/words/en/sayings';
import { openMatch } from './support/bot';
import { TRANSLATED } from './support/languages';
import { readJson } from './support/released';
import { attempt, expectPly, press, SQUARE_WIN } from './support/table';
import { expect, test } from './support/test';

const WORDS = fileURLToPath(new URL('../src/words/translations', import.meta.url));

/** Any of the things that a bot says on an occasion, such as `mild.hello`. */
function anyOf(occasion: string) {
  const lines = Object.entries(sayings).filter(([key]) => key.startsWith(`${occasion}.`));
  return new RegExp(`^(${lines.map(([, line]) => line.replace(/[.?]/g, '\\$&')).join('|')})$`);
}

const saying = (page: Page) => page.locator('.saying');

async function expectReaction(page: Page, occasion: string, mood: string) {
  await expect(saying(page)).toHaveText(anyOf(occasion));
  await expect(page.locator('.table .face')).toHaveAttribute('data-mood', mood);
}

test.beforeEach(({ page }) => page.clock.install());

test('the picker has six faces, and the ladder’s ratings rise', async ({ page }) => {
  await openMatch(page);
  await press(page, 'Bots');
  const faces = await page
    .locator('dialog .face')
    .evaluateAll((all) =>
      all.map((face) => face.querySelector('g g')?.children[1]?.getAttribute('d')),
    );
  expect(new Set(faces).size).toBe(BOTS.length);
  await expect(page.locator('.ladder .bot-rating')).toHaveText(Array(5).fill(/^\d+$/));
  const ladder = (await page.locator('.ladder .bot-rating').allInnerTexts()).map(Number);
  expect(ladder).toEqual([...ladder].sort((a, b) => a - b));
  await page.getByRole('group', { name: 'At your own level' }).getByRole('radio').check();
  await press(page, 'Play Padrón');
  await expectReaction(page, 'padron.hello', 'smile');
});

test('a bot greets, remarks on blocks and takes its result, but not aloud', async ({ page }) => {
  const greetings = new Set<string>();
  for (const seed of [1, 2, 3, 1]) {
    await openMatch(page, '', { level: 'hot', seed });
    await expectReaction(page, 'hot.hello', 'smile');
    greetings.add(await saying(page).innerText());
  }
  expect(greetings.size).toBe(3);

  await openMatch(page, 'a1 b4 e1 c4 a2 b3', { level: 'wasabi' });
  await expectPly(page, 6);
  await expect(saying(page)).toHaveCount(0);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await attempt(page, 'c3');
  await expectReaction(page, 'wasabi.blocked', 'wow');
  await expect(page.getByRole('status')).not.toContainText(await saying(page).innerText());
  await page.clock.resume();

  await openMatch(page, SQUARE_WIN, { level: 'habanero' });
  await expectReaction(page, 'habanero.lost', 'sad');
  await openMatch(page, 'b2 c3', { level: 'medium', called: 'resignation' });
  await expectReaction(page, 'medium.won', 'joy');
  await openMatch(page, 'b2 c3', { called: 'agreement' });
  await expectReaction(page, 'mild.drew', 'smile');
});

test('a block is remarked on alike whether or not the person can still win', async ({ page }) => {
  await openMatch(page, 'b4 a1 c4 e1 b3 c3');
  await expectReaction(page, 'mild.blocks', 'sly');
  const words = await saying(page).innerText();
  await openMatch(page, 'b3 a1 c3 e1 d3 a3');
  await expectReaction(page, 'mild.blocks', 'sly');
  await expect(saying(page)).toHaveText(words);
});

test('everything said during a game fits a small phone, in every language', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openMatch(page);
  await expectPly(page, 0);
  await page.evaluate(() => document.fonts.ready.then(() => null));
  const translated = TRANSLATED.map(
    (tag) => readJson(WORDS, `${tag}.json`).sayings as Record<string, string>,
  );
  const lines = [sayings, ...translated]
    .flatMap((catalog) => Object.entries(catalog))
    .filter(([key]) => /hello|block/.test(key))
    .map(([, line]) => line);
  const cut = await saying(page)
    .locator('span')
    .evaluate(
      (span, lines) =>
        lines.filter((line) => {
          span.textContent = line;
          return span.scrollWidth > span.clientWidth;
        }),
      lines,
    );
  expect(cut).toEqual([]);
});
