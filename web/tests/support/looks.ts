import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { COLOR_RULES, expectAccessible } from './accessibility';
import { brokenWords, cramped, cutLines, switchLanguage, TRANSLATED } from './languages';

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** Controls and words that are off the screen. Those in a part that scrolls may be below it. */
function offScreen(page: Page, mayScroll: boolean) {
  return page.evaluate((mayScroll) => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const parts = [...scope.querySelectorAll('a, button, input, h1, h2, p, .board, figcaption')];
    const outside = parts.filter((part) => {
      const { left, right, top, bottom, width } = part.getBoundingClientRect();
      if (width <= 1 || !part.checkVisibility()) return false;
      const scrolls = mayScroll || part.closest('.moves');
      return (
        left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1))
      );
    });
    const { scrollHeight, scrollWidth } = document.documentElement;
    const pageScrolls = scrollWidth > innerWidth || (!mayScroll && scrollHeight > innerHeight);
    return [
      ...outside.map((part) => part.outerHTML.slice(0, 120)),
      ...(pageScrolls ? ['the page scrolls'] : []),
    ];
  }, mayScroll);
}

/** Every language fits at the present size. Only long names may be cut short, as in English. */
export async function expectFitsInEveryLanguage(page: Page, name: string, mayScroll: boolean) {
  const cutInEnglish = await cutLines(page);
  const faults = async () => [
    ...(await offScreen(page, mayScroll)),
    ...(await cramped(page)),
    ...(await brokenWords(page, '.button')),
    ...(await cutLines(page)).filter((text, at) => text && !cutInEnglish[at]),
  ];
  for (const tag of [...TRANSLATED, 'en']) {
    await switchLanguage(page, tag);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${tag}.png`) });
    await expect.configure({ soft: true }).poll(faults, `${name} in ${tag}`).toEqual([]);
  }
}

/** Runs in the page. Gives squares too small to tap, and parts that are cut or lie on others. */
function spoiledByLargeText(): string[] {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const small = [...scope.querySelectorAll('button.tile')]
    .map((tile) => tile.getBoundingClientRect().width)
    .filter((width) => width < 44);
  const parts = [...scope.querySelectorAll('a, .button, h1, h2, p, .seat, .playing, figcaption')]
    .filter((part) => part.getBoundingClientRect().width > 1 && part.checkVisibility())
    .filter((part) => !part.closest('.notices, .paper, .facing > .header'));
  const spoiled = parts.filter((part, at) => {
    const own = part.getBoundingClientRect();
    const overlaps = parts.slice(at + 1).some((other) => {
      const holder = other.closest('footer') ?? other;
      const staysInSight = getComputedStyle(holder).position === 'sticky' && !holder.contains(part);
      if (part.contains(other) || staysInSight) return false;
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const wide = Math.min(right, own.right) - Math.max(left, own.left);
      return wide > 4 && Math.min(bottom, own.bottom) - Math.max(top, own.top) > 4;
    });
    return overlaps || part.scrollWidth > part.clientWidth + 4;
  });
  return [
    ...small.slice(0, 1).map((width) => `a square of ${width} pixels`),
    ...spoiled.map((part) => `cut or covered: ${part.textContent}`),
  ];
}

/** With the system's font at twice its size, a small phone's screen may scroll, but is whole. */
async function expectFitsLargeText(page: Page, name: string) {
  const setFont = (size: string) =>
    page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), size);
  await page.setViewportSize({ width: 360, height: 640 });
  await setFont('200%');
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}-large-text.png`) });
  const faults = async () => [
    ...(await offScreen(page, true)),
    ...(await brokenWords(page, 'body')),
    ...(await page.evaluate(spoiledByLargeText)),
  ];
  await expect.configure({ soft: true }).poll(faults, `${name} in large text`).toEqual([]);
  await setFont('');
}

/**
 * Checks the screen as it stands: it fits each size, 320 pixels in every language, and large text,
 * and axe-core finds nothing in light or dark.
 * With `SCREENSHOTS` set to a folder, it saves a picture of each too.
 */
export async function expectPresentable(
  page: Page,
  name: string,
  { mayScroll = false, sizes = SIZES } = {},
) {
  const before = page.viewportSize();
  const shoot = async (suffix: string) => {
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${suffix}.png`) });
  };
  await page.evaluate(() => document.fonts.ready.then(() => null));
  if (sizes.some(({ width }) => width === 320)) await expectFitsLargeText(page, name);
  for (const size of sizes) {
    await page.setViewportSize(size);
    await shoot(`${size.width}x${size.height}`);
    await expect
      .poll(() => offScreen(page, mayScroll), `${name} at ${size.width}×${size.height}`)
      .toEqual([]);
    if (size.width === 320) await expectFitsInEveryLanguage(page, name, mayScroll);
  }
  await expectAccessible(page);
  if (before) await page.setViewportSize(before);
  await page.emulateMedia({ colorScheme: 'dark' });
  await shoot('dark');
  // The theme changes only colors, so the other rules can tell something new only at a new size.
  const isSameSize = isDeepStrictEqual(before, sizes.at(-1));
  await expectAccessible(page, isSameSize ? COLOR_RULES : undefined);
  await page.emulateMedia({ colorScheme: 'light' });
}
