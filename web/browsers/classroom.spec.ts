import { expect, test } from './support/test';

test('a class’s sheet holds all that is on it', async ({ launch }) => {
  const laptop = await launch('television');
  await laptop.goto('#/puzzles/sheet?set=73&count=6&grade=easy&answers=0');
  await laptop.shows('.class-paper .qr');
  const spilled = await laptop.evaluate(() => {
    const { right } = document.querySelector('.class-paper')?.getBoundingClientRect() ?? {};
    return [...document.querySelectorAll('.class-paper *')]
      .filter((it) => it.getBoundingClientRect().right > Number(right))
      .map((it) => it.tagName);
  });
  expect(spilled).toEqual([]);
});
