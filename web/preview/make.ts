// `npm run preview-picture` draws `public/preview.png` anew, in the browser that the tests use.

import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openModules } from '../tests/support/modules';
import { palettePng } from './png';

const FONT = '../node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2';
const [WIDTH, HEIGHT] = [1200, 630];

test('the picture for link previews', async ({ page }) => {
  await openModules(page, 'scene', ['../preview/scene.tsx']);
  await page.evaluate(
    async (bytes) => {
      const font = new FontFace('Fredoka', new Uint8Array(bytes), { weight: '300 700' });
      document.fonts.add(await font.load());
      document.documentElement.style.fontFamily = 'Fredoka';
    },
    [...readFileSync(new URL(FONT, import.meta.url))],
  );
  const pixels = await page.evaluate<string>(`scene.drawPreview(${WIDTH}, ${HEIGHT})`);
  const png = palettePng(Buffer.from(pixels.split(',').map(Number)), WIDTH, HEIGHT);
  writeFileSync(new URL('../public/preview.png', import.meta.url), png);
  expect(png.length).toBeLessThan(40_000);
});
