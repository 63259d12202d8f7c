import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Analysis, GameAnswer } from '../src/base/generated/engine';
import { boardsIn, expectPinnedSets } from './support/classroom';
import { switchLanguage, TRANSLATED } from './support/languages';
import { expectPresentable } from './support/looks';
import { askEngine, findMove, solve } from './support/puzzles';
import { decodeQr } from './support/room';
import { attempt, button, expectPly, pageTitle, press } from './support/table';
import { expect, test } from './support/test';

const SET = 'set=7&count=3&grade=medium';
const BOARDS = [
  '...../..xxx/.ooo./.x.../....o',
  '...../...x./.ooo./x.x../..x.o',
  '...x./..ooo/....x/.x.o./...x.',
];

const onPaper = (page: Page, count: number) => boardsIn(page, '.class-puzzles li', count);

test('a teacher makes a set, and its code opens the same puzzles', async ({ page }) => {
  await page.goto('#/print');
  await press(page, 'Puzzle sheets for a class');
  await onPaper(page, 6);
  await page.goto('#/puzzles');
  await press(page, 'More puzzles', /^For a class/);
  await page.getByLabel('How hard?').selectOption('Medium');
  await page.getByLabel('How many?').selectOption('2');
  const first = await onPaper(page, 2);
  await press(page, 'Another set');
  await expect.poll(() => onPaper(page, 2)).not.toEqual(first);
  await page.goBack();
  // The number that is printed on a sheet brings it back.
  const set = page.getByLabel('Which set?');
  await expect.poll(() => onPaper(page, 2)).toEqual(first);
  await set.fill('seven');
  await set.press('Enter');
  await expect(set).toHaveJSProperty('validationMessage', 'A set has a number from 1 to 999999.');
  await set.fill('７ ');
  await set.press('Enter');
  await expect.poll(() => onPaper(page, 2)).toEqual(BOARDS.slice(0, 2));
  await page.goBack();
  await page.getByLabel('With an answer page').uncheck();
  await page.reload();
  expect(await onPaper(page, 2)).toEqual(first);
  await expect(page.locator('.paper')).toHaveCount(1);

  await press(page, 'Link for pupils');
  await expect(page.locator('dialog').getByRole('note')).toContainText('only on this device');
  await expectPresentable(page, 'class-link', { mayScroll: true });
  const link = await page.locator('dialog input').inputValue();
  expect(await decodeQr(page, 'Link for pupils')).toBe(link);
  await expect(page.locator('.class-address')).toContainText(link);
  await page.goto(link);
  expect(await boardsIn(page, '.class-list li', 2)).toEqual(first);
});

test('a link gives the same set in every release', ({ page }) => expectPinnedSets(page, ''));

test('a set passes over turned and mirrored repeats', async ({ page }) => {
  // The eighth seed gives the fifth's puzzle again, and the twelfth the sixth's.
  const expected = [];
  for (const at of [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13]) {
    const spec = { kind: 'practice', grade: 'easy', seed: 73 * 300 + at };
    expected.push((await askEngine(page, 'puzzle', spec)).position.split(' ')[0]);
  }
  await page.goto('#/puzzles/sheet?set=73&count=11&grade=easy');
  expect(await onPaper(page, 11)).toEqual(expected);
});

test('the answers are all the right moves, and each line ends in its shape', async ({ page }) => {
  let withAChoice = 0;
  for (const grade of ['easy', 'medium', 'hard', 'expert']) {
    await page.goto(`#/puzzles/sheet?set=5&count=9&grade=${grade}`);
    await expect(page.locator('.class-title').first()).toContainText(grade, { ignoreCase: true });
    for (const [at, board] of (await onPaper(page, 9)).entries()) {
      const asked = await page.locator('.class-puzzles li').nth(at).innerText();
      const entry = page.locator('.class-answers li').nth(at);
      const [side, other] = asked.includes('Gold') ? 'xo' : 'ox';
      const [rules, start] = ['tostadas', `${board} ${side}`];
      const most = asked.includes('defense') ? 0 : Number(/in (\d)/.exec(asked)?.[1] ?? 1);
      const { moves }: Analysis = await askEngine(page, 'analyze', { rules, position: start });
      const right = moves
        .filter(({ value }) =>
          most ? value.result === 'win' && value.plies < 2 * most : value.result !== 'loss',
        )
        .map(({ move }) => move);
      expect((await entry.locator('strong').allInnerTexts()).sort()).toEqual(right.sort());
      expect(asked).toContain(right[0].includes('-') ? 'slides' : 'drops');
      withAChoice += Number(right.length > 1);

      await expect(entry.locator('.class-line')).toHaveCount(right.length);
      for (const line of await entry.locator('.class-line').all()) {
        const game = { rules, start, moves: await line.locator('.class-move').allInnerTexts() };
        const { view }: GameAnswer = await askEngine(page, 'game', game);
        expect(view.outcome).toEqual({ result: 'win', winner: most ? side : other });
        if (most) expect(game.moves).toHaveLength(2 * most - 1);
        const named = /(\w\d)–(\w\d)/.exec(await line.innerText()) ?? ['', 'no shape'];
        expect(view.goal?.squares).toEqual(expect.arrayContaining(named.slice(1)));
      }
    }
  }
  expect(withAChoice).toBeGreaterThan(0);
});

test('six puzzles fill one page and their answers another, in every language', async ({ page }) => {
  await page.goto('#/puzzles/sheet?set=5&count=6&grade=expert');
  await onPaper(page, 6);
  await expectPresentable(page, 'class-sheet', { mayScroll: true });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const tag of ['en', ...TRANSLATED]) {
    await switchLanguage(page, tag);
    for (const format of ['A4', 'Letter']) {
      const folder = process.env.SCREENSHOTS;
      const path = folder && join(folder, `class-${tag}-${format}.pdf`);
      const pdf = (await page.pdf({ format, path, printBackground: true })).toString('latin1');
      expect.soft(pdf.match(/\/Type \/Page\b/g), `${tag} on ${format}`).toHaveLength(2);
    }
  }
});

test('a pupil solves a set through Back and a reload, and nothing else changes', async ({
  page,
}) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await page.goto(`#/puzzles/class?${SET}&fbclid=abc).`);
  expect(await boardsIn(page, '.class-list li', 3)).toEqual(BOARDS);
  await press(page, 'Puzzle 1 of 3');
  await expectPly(page, 0);
  await expectPresentable(page, 'class-puzzle');
  const before = await stored();
  await attempt(page, (await findMove(page, 'loses')).move);
  await press(page, 'Try another move');
  await solve(page);
  await page.reload();
  await expect(page.locator('.score')).toContainText('1 of 3 solved');
  await expectPresentable(page, 'class-solved');
  await page.goBack();
  await expect(page.locator('.class-standing')).toContainText('1 of 3 solved');
  for (const number of [2, 3]) {
    await press(page, `Puzzle ${number} of 3`);
    await expect(pageTitle(page)).toContainText(`Puzzle ${number} of 3`);
    await solve(page);
  }
  await press(page, 'Your result');
  await expect(page.locator('.class-standing')).toContainText(/3 of 3 solved.*no wrong move: 2/);
  expect(await stored()).toEqual(before);
  await expectPresentable(page, 'class-result', { mayScroll: true });
  await press(page, 'Start again');
  await page.locator('dialog').getByRole('button', { name: 'Start again' }).click();
  await expect(page.locator('.class-standing')).toContainText('0 of 3 solved');
});

test('nothing can be printed until the last answer has come', async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/internal/engine', async (route) => {
    const body = route.request().postData() ?? '';
    if (body.includes('puzzle_answer') && body.includes(BOARDS[2])) await held;
    await route.continue();
  });
  await page.goto(`#/puzzles/sheet?${SET}`);
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 2);
  await expect(button(page, 'Print')).toBeDisabled();
  await expect(page.locator('.paper')).toHaveCount(0);
  release();
  expect(await onPaper(page, 3)).toEqual(BOARDS);
  await expect(button(page, 'Print')).toBeEnabled();
});

test('a link that is cut or out of range says what it needs', async ({ page }) => {
  for (const link of [
    'class',
    'class?set=7&count=1',
    'class?set=7&count=3&grade=med',
    'class?set=1000000&count=3&grade=easy',
    'sheet?set=7&count=25&grade=easy',
    'sheet?set=1.5&count=3&grade=easy',
    'sheet?count=0',
  ]) {
    await page.goto(`#/puzzles/${link}`);
    await page.reload();
    await expect(page.locator('.trouble'), link).toContainText('a count from 1 to 24');
  }
});
