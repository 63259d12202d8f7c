import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { press } from './table';

/** The picture of a card. Its `alt` has all of its words. */
export const card = (page: Page) => page.locator('img.party-card');

export const awardsOn = (page: Page) =>
  page.getByRole('list', { name: 'Awards' }).getByRole('listitem');

/** Saves the card, and checks that the file is the whole picture that is on screen. */
export async function saveCard(page: Page) {
  await expect(card(page)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save the card'),
  ]);
  const png = readFileSync(await download.path());
  const header = [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
  expect(header).toEqual(['PNG', 900, 1440]);
  const isShown =
    (await card(page).getAttribute('src')) === `data:image/png;base64,${png.toString('base64')}`;
  expect(isShown).toBe(true);
  return download.suggestedFilename();
}

/** How many of the card's pixels in a rectangle have a color. */
export function pixelsOf(page: Page, color: number[], box: [number, number, number, number]) {
  return card(page).evaluate(
    async (image: HTMLImageElement, { color, box }) => {
      await image.decode();
      const pen = new OffscreenCanvas(900, 1440).getContext('2d');
      pen?.drawImage(image, 0, 0);
      const data = pen?.getImageData(...box).data ?? new Uint8ClampedArray();
      const isIt = (at: number) => color.every((part, n) => data[at + n] === part);
      return data.filter((_, at) => at % 4 === 0 && isIt(at)).length;
    },
    { color, box },
  );
}
