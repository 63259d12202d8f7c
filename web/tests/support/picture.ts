import { expect, type Page } from '@playwright/test';

/** A finished game's picture in the Share sheet. Its `alt` has its words. */
export const picture = (page: Page) => page.locator('.game-picture img');

const COLORS = {
  gold: [255, 194, 51],
  blue: [91, 84, 199],
  // The loser's pieces, through which a square shows.
  'faded gold': [255, 219, 140],
  'faded blue': [181, 170, 206],
  green: [63, 143, 47],
  cream: [255, 248, 234],
  avocado: [207, 229, 138],
};
type Box = [left: number, top: number, width: number, height: number];

/** For each box, how many of its pixels have a color. */
export function pixelsIn(page: Page, color: keyof typeof COLORS, ...boxes: Box[]) {
  return picture(page).evaluate(
    async (image: HTMLImageElement, { color, boxes }) => {
      await image.decode();
      const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
      pen?.drawImage(image, 0, 0);
      return boxes.map((box) => {
        const data = pen?.getImageData(...box).data ?? new Uint8ClampedArray();
        const isIt = (at: number) => color.every((part, n) => Math.abs(data[at + n] - part) < 3);
        return data.filter((_, at) => at % 4 === 0 && isIt(at)).length;
      });
    },
    { color: COLORS[color], boxes },
  );
}

const SQUARES = [...'abcde'].flatMap((file) => [1, 2, 3, 4, 5].map((rank) => `${file}${rank}`));

/** The squares in whose middle the picture has a color, sorted. */
export async function squaresWith(page: Page, color: keyof typeof COLORS) {
  const boxes = SQUARES.map(
    (_, at): Box => [238 + 136 * Math.floor(at / 5), 872 - 136 * (at % 5), 60, 60],
  );
  const counts = await pixelsIn(page, color, ...boxes);
  return SQUARES.filter((_, at) => counts[at] > 600).join(' ');
}

/** The pieces that stand by the two names, from the left. */
export async function playersLooks(page: Page) {
  const boxes: Box[] = [
    [200, 1020, 200, 170],
    [700, 1020, 200, 170],
  ];
  const [gold, blue] = [
    await pixelsIn(page, 'gold', ...boxes),
    await pixelsIn(page, 'blue', ...boxes),
  ];
  return gold.map((count, at) => (count > blue[at] ? 'gold' : 'blue'));
}

export function expectPng(png: Buffer, width: number, height: number) {
  const header = [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
  expect(header).toEqual(['PNG', width, height]);
}
