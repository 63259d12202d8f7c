import { expect, type Page } from '@playwright/test';

export const TRANSLATED = ['es', 'fr', 'de', 'it', 'pt', 'ru', 'zh', 'ja'];

/** Changes the language where the page stands, as a choice made in another tab would. */
export async function switchLanguage(page: Page, tag: string) {
  await page.evaluate((tag) => {
    // An embedded board goes by the browser alone.
    if (location.pathname.endsWith('embed.html')) {
      Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
      dispatchEvent(new Event('languagechange'));
      return;
    }
    const key = 'tostadas:language';
    localStorage.setItem(key, JSON.stringify({ version: 1, tag }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }, tag);
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
}

/** Fetches every translation, for a test that looks at a screen while the server is down. */
export async function loadLanguages(page: Page) {
  for (const tag of [...TRANSLATED, 'en']) await switchLanguage(page, tag);
}

/** For each one-line heading, its text if that ends in an ellipsis, or else null. */
export function cutLines(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('h1, h2, h2 span, .one-line')]
      .filter((line) => getComputedStyle(line).textOverflow === 'ellipsis')
      .map((line) => (line.scrollWidth > line.clientWidth + 1 ? line.textContent : null)),
  );
}

/** Zones around a board, and controls, that hold more than they have room for. */
export function cramped(page: Page) {
  return page.evaluate(() => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    return [...scope.querySelectorAll('.table, .near, .status, .button, .choice, figcaption')]
      .filter(
        (part) =>
          part.scrollHeight > part.clientHeight + 4 || part.scrollWidth > part.clientWidth + 4,
      )
      .map((part) => `overflows: ${part.textContent}`);
  });
}

/** Words that are broken in the middle, within the parts that match. */
export function brokenWords(page: Page, within: string) {
  return page.evaluate((within) => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const found = [];
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      if (!node.parentElement?.closest(within)) continue;
      for (const { 0: word, index } of node.textContent?.matchAll(
        /[\p{Script=Latin}\p{Script=Cyrillic}]{2,18}/gu,
      ) ?? []) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1) found.push(`broken: ${word}`);
      }
    }
    return found;
  }, within);
}
