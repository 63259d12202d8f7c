import { PLAY } from './support/home';
import {
  ALL_DOWN,
  attempt,
  button,
  centerOf,
  expectPieces,
  expectPly,
  fingers,
  headline,
  hint,
  openSeries,
  play,
  press,
  square,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

test('a tilted square is played, does not win, and says why', async ({ page }) => {
  await page.goto('./#/play');
  await play(page, 'c2 a1 b3 a2 d3 e5 c4');
  await expect(hint(page)).toContainText('Tilted squares don’t count.');
  await expect(page.locator('.drawings .miss')).toHaveAttribute('data-squares', 'c2 b3 c4 d3');
  await expect(headline(page)).toHaveText('Your turn, Blue');
  await play(page, 'e1');
  await expect(hint(page)).toHaveText('Slide a piece one step.');
});

test('a big square under classic rules says why it does not win', async ({ page }) => {
  await openSeries(page, ALL_DOWN, { rules: 'classic' });
  await play(page, 'c3-d2');
  await expect(hint(page)).toContainText('Only 2×2 squares count.');
});

for (const input of ['touch', 'drag', 'keyboard'] as const) {
  test(`a jump and an occupied square are refused with a reason, by ${input}`, {
    tag: '@quick',
  }, async ({ page }) => {
    await openSeries(page, 'c3 c2 b2 c4 d4 d3 b4');
    await expectPly(page, 7);
    await attempt(page, 'c3', input);
    await expect(hint(page)).toHaveText('That square is taken. Pick an empty one.');
    await play(page, 'a5', input);
    await attempt(page, 'c3-c1', input);
    await expect(hint(page)).toHaveText('No jumping: a piece slides just one step.');
    await attempt(page, 'd4-d3', input);
    await expect(hint(page)).toHaveText('That square is taken. Pick an empty one.');
    await expect(page.getByRole('status')).toHaveText('That square is taken. Pick an empty one.');
    await expectPly(page, 8);
    await expectPieces(page, 'gold', 'b2 b4 c3 d4');
  });
}

test('picking up a piece shows where it may go, and clears a refusal', async ({ page }) => {
  await openSeries(page, ALL_DOWN);
  await expectPly(page, 8);
  await attempt(page, 'c2');
  await expect(hint(page)).toContainText('Pick one of your own pieces first');
  await attempt(page, 'c3');
  await expect(hint(page)).toHaveText('Now pick a green dot.');
  await expect(page.getByRole('button', { name: 'can move here' })).toHaveCount(2);
  await expect(square(page, 'd2')).toHaveAccessibleName('d2, empty, can move here');
  await expect(square(page, 'c3')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(page.locator('.target')).toHaveCount(0);
});

test('a piece with nowhere to go is said to be boxed in', async ({ page }) => {
  await openSeries(page, 'a1 a2 b1 b2 e5 d3 c5 e1');
  await expectPly(page, 8);
  await attempt(page, 'a1');
  await expect(hint(page)).toHaveText('That piece is boxed in. Pick another.');
});

test('a double tap plays one move, and is not scolded', async ({ page }) => {
  await openSeries(page, 'c3 c2 b2 c4 d4 d3 b4');
  await expectPly(page, 7);
  await square(page, 'a5').dblclick();
  await expectPly(page, 8);
  await square(page, 'c3').dblclick();
  await expect(square(page, 'c3')).toHaveAttribute('aria-pressed', 'true');
  await square(page, 'b3').dblclick({ delay: 30 });
  await expectPly(page, 9);
  await expect(hint(page)).toHaveText('Slide a piece one step.');
  await expectPieces(page, 'blue', 'a5 c2 c4 d3');
});

test('a double tap on a button does not press what takes its place', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openSeries(page, 'c3');
  await press(page, 'More', 'New game');
  await expect(page.getByRole('dialog', { name: 'Leave this game?' })).toBeVisible();
  await button(page, 'New game').dblclick({ delay: 100 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await play(page, 'a1');
  await expectPieces(page, 'gold', 'a1');
});

test('a second tap counts if a mouse has clicked elsewhere since the first', async ({ page }) => {
  await page.goto('./');
  await press(page, PLAY);
  await expectPly(page, 0);
  // The browser counts a finger's taps apart from the mouse's clicks.
  const { x, y } = await centerOf(square(page, 'a5'));
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expectPly(page, 1);
});

test('a mouse drags too, and a wobbly click only picks the piece up', async ({ page }) => {
  await openSeries(page, ALL_DOWN);
  await expectPly(page, 8);
  const { x, y } = await centerOf(square(page, 'c3'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 2, y);
  await expect(page.locator('.held')).toHaveCount(0);
  await page.mouse.move(x + 5, y);
  await expect(page.locator('.held')).toHaveCount(1);
  await page.mouse.up();
  await expect(page.locator('.held')).toHaveCount(0);
  await expect(square(page, 'c3')).toHaveAttribute('aria-pressed', 'true');
  await square(page, 'c3').dragTo(square(page, 'd2'));
  await expect(verdict(page)).toContainText('Gold wins!');
});

for (const interruption of ['a second finger', 'a cancelled touch']) {
  test(`${interruption} drops the drag`, async ({ page }) => {
    await openSeries(page, ALL_DOWN);
    await expectPly(page, 8);
    const [from, to, other] = await Promise.all(
      ['c3', 'd2', 'a1'].map((name) => centerOf(square(page, name))),
    );
    const touch = await fingers(page);
    await touch('touchStart', from);
    await touch('touchMove', to);
    await expect(page.locator('.held')).toHaveCount(1);
    if (interruption === 'a second finger') {
      await touch('touchStart', to, other);
      await touch('touchEnd');
    } else {
      await touch('touchCancel');
    }
    await expect(page.locator('.held')).toHaveCount(0);
    await play(page, 'b2-a1');
    await expectPieces(page, 'gold', 'a1 b4 c3 d4');
  });
}

for (const [reducedMotion, duration] of [
  ['no-preference', '0.2s, 0.3s'],
  ['reduce', '0s'],
] as const) {
  test(`a piece slides in ${duration} when motion is "${reducedMotion}"`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openSeries(page, ALL_DOWN);
    const piece = await page.locator('[data-piece=c3]').elementHandle();
    await play(page, 'c3-b3');
    expect(await piece?.getAttribute('data-piece')).toBe('b3');
    await expect(page.locator('[data-piece=b3]')).toHaveCSS('transition-duration', duration);
    await expect(page.locator('.tile.last')).toHaveCount(2);
  });
}

for (const size of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
]) {
  test(`the board holds still through a game at ${size.width}×${size.height}`, async ({ page }) => {
    await page.setViewportSize(size);
    await openSeries(page, '', { names: { gold: 'Maximiliana de la Cruz', blue: 'B' } });
    await expectPly(page, 0);
    const board = page.locator('.playing');
    const box = await board.boundingBox();
    expect(box?.width).toBeGreaterThan(0.9 * Math.min(size.width, size.height));
    for (const move of 'c2 a1 b3 a2 d3 b1 c4 b2'.split(' ')) {
      await play(page, move, 'drag');
      expect(await board.boundingBox()).toEqual(box);
    }
    await expect(verdict(page)).toContainText('B wins!');
  });
}

test('a screen reader hears named squares, each move and the ending', async ({ page }) => {
  await openSeries(page, 'c3 c2 b2 c4 d4 d3 b4', { names: { gold: 'Ana', blue: 'Ben' } });
  const grid = page.getByRole('grid', { name: 'Board' });
  await expect(grid.getByRole('row')).toHaveCount(5);
  await expect(grid.getByRole('button').first()).toHaveAccessibleName('a5, empty');
  await expect(page.getByRole('img', { name: '1 piece in hand' })).toBeVisible();
  // Screen readers send a bare click, with no pointer events.
  await grid.getByRole('button', { name: 'a5, empty' }).dispatchEvent('click');
  const status = page.getByRole('status');
  await expect(status).toHaveText('Ben dropped on a5. Your turn, Ana. Slide a piece one step.');
  await grid.getByRole('button', { name: 'c3, Ana' }).dispatchEvent('click');
  await expect(status).toHaveText('Now pick a green dot.');
  await grid.getByRole('button', { name: 'd2, empty, can move here' }).dispatchEvent('click');
  await expect(status).toHaveText(
    'Ana slid from c3 to d2. Ana wins! A 3×3 square, in 5 moves. On b2, d2, d4, b4. Ana 1 – Ben 0.',
  );
});
