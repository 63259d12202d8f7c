import {
  answer,
  NO_SCORES,
  openMatch,
  PAUSE_MS,
  playOut,
  recordedGames,
  savedMatch,
  skipPauses,
} from './support/bot';
import { expectPresentable } from './support/looks';
import {
  ALL_DOWN,
  attempt,
  button,
  expectPieces,
  expectPly,
  headline,
  hint,
  openWithStorage,
  pageTitle,
  piecesOf,
  press,
  SQUARE_WIN,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

/** Drawn all along: eight sound drops, and then both sides step to and fro. */
const LONG_DRAW = `d3 c3 e3 b3 d4 e4 e2 d2 ${'d3-c2 d2-c1 c2-d3 c1-d2 '.repeat(11)}`;

test.beforeEach(({ page }) => page.clock.install());

test('the first visit is a game against Mild, and the person starts', async ({ page }) => {
  await page.goto('./#/bot');
  await expect(page.locator('.far .seat .name')).toHaveText('Mild');
  await expect(headline(page)).toHaveText('Your turn');
  await expect(button(page, 'Take back')).toBeDisabled();
  await expectPresentable(page, 'bot-first');
  await answer(page, 'c3');
  await expectPly(page, 2);
});

test('beating Mild suggests Medium, and is remembered', async ({ page }) => {
  await openMatch(page, '', { scores: { ...NO_SCORES, mild: { wins: 0, draws: 2, losses: 1 } } });
  await playOut(page, 'best');
  await expect(verdict(page)).toContainText('You win!');
  await expect(page.locator('.score')).toHaveText('You 1 – Mild 1 · 2 draws');
  await expectPresentable(page, 'bot-won');
  await press(page, 'Turn up the heat: Medium');
  await expect(page.locator('.far .seat .name')).toHaveText('Medium');
  await expectPly(page, 0);
  await page.reload();
  await press(page, 'Bots');
  await expect(page.getByRole('radio', { name: /Beaten/ })).toHaveAccessibleName(
    /Mild.*1 win, 2 draws, 1 loss$/,
  );
  await expectPresentable(page, 'bot-picker', { mayScroll: true });
  await press(page, 'Close', 'More', 'Earlier games');
  await expect(page.locator('dialog')).toContainText('Gold and Mild');
});

test('a game is an earlier game from its end on, and keeps that day', async ({ page }) => {
  const listed = async () => {
    await press(page, 'More', 'Earlier games');
    await expect(page.locator('dialog small')).toHaveText(['Gold and Mild · Jan 26, 2027']);
    await press(page, 'Close');
  };
  await page.clock.setFixedTime('2027-01-26T12:00');
  await openMatch(page);
  await playOut(page, 'best');
  await expect.poll(() => savedMatch(page)).toMatchObject({ result: 'wins' });
  await listed();
  await page.clock.setFixedTime('2027-01-28T12:00');
  await press(page, 'Turn up the heat: Medium');
  await expectPly(page, 0);
  await listed();
});

test('Wasabi beats the best defense when it starts, and the rematch swaps', {
  tag: '@quick',
}, async ({ page }) => {
  await openMatch(page);
  await press(page, 'Bots');
  await page.getByRole('radio', { name: /Wasabi/ }).check();
  await page.getByRole('checkbox', { name: 'You start' }).uncheck();
  await press(page, 'Play Wasabi');
  await expect(page.locator('.far .seat .name')).toHaveText('Wasabi');
  await playOut(page, 'best');
  await expect(verdict(page)).toContainText(/Wasabi wins!.*in 7 moves/);
  await expect(page.locator('.score')).toHaveText('You 0 – Wasabi 1');
  expect((await savedMatch(page)).moves).toHaveLength(13);
  await press(page, 'Play again, you start');
  await expectPly(page, 0);
  await expect(headline(page)).toHaveText('Your turn');
  await expect(page.locator('.far .seat-wins')).toHaveAccessibleName('1 win');
});

test('the bot pauses, and the board takes no move meanwhile', async ({ page }) => {
  await openMatch(page);
  await expectPly(page, 0);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const chosen = page.waitForResponse(async (it) => /bot_move/.test(it.request().postData() ?? ''));
  await attempt(page, 'c3');
  await chosen;
  await expect(headline(page)).toHaveText('Mild is thinking…');
  await page.clock.runFor(300);
  await attempt(page, 'a1');
  expect((await savedMatch(page)).moves).toEqual(['c3']);

  await press(page, 'Take back');
  await expectPly(page, 0);
  await page.clock.runFor(PAUSE_MS);
  expect((await savedMatch(page)).moves).toEqual([]);
});

test('a take-back undoes the bot’s answer too, and a reload keeps the game', async ({ page }) => {
  await openMatch(page, '', { level: 'hot' });
  await answer(page, 'a1 e1');
  const blue = await piecesOf(page, 'blue');
  await press(page, 'Take back');
  await expectPly(page, 2);
  await page.reload();
  await answer(page, 'e1');
  await expectPieces(page, 'gold', 'a1 e1');
  await expectPieces(page, 'blue', blue);
});

test('under swapped drops each places the other’s pieces, and can take back', async ({ page }) => {
  await openMatch(page, '', { level: 'medium', rules: 'tostadas,alternate-1' });
  await skipPauses(page, 1);
  await expect(hint(page)).toHaveText('Choose a square for Medium’s piece.');
  await expect(button(page, 'Take back')).toBeDisabled();
  await answer(page, 'b3');
  await expectPieces(page, 'blue', 'b3');
  // The person chooses twice running: the bot's first piece, and then their own second.
  await answer(page, 'c3');
  await expectPly(page, 4);
  for (const ply of [2, 1]) {
    await press(page, 'Take back');
    await expectPly(page, ply);
  }
  await playOut(page, 'worst');
  await expect(verdict(page)).toContainText('Medium wins!');
  await expectPresentable(page, 'bot-lost');
});

test('a draw is refused early on', async ({ page }) => {
  await openMatch(page, 'b2 c3', { level: 'habanero' });
  await expectPly(page, 2);
  await press(page, 'More');
  await expectPresentable(page, 'bot-menu', { mayScroll: true });
  await press(page, 'Offer a draw');
  await expect(headline(page)).toHaveText('No draw. Your turn');
  await expect(hint(page)).toContainText('Habanero says it’s too early for a draw.');
  await answer(page, 'a5');
  await expect(hint(page)).toHaveText('Drop a piece on any empty square.');
});

test('a long drawn game suggests a draw, which even Wasabi accepts', async ({ page }) => {
  await openMatch(page, LONG_DRAW, { level: 'wasabi' });
  await expect(hint(page)).toContainText('Offer a draw.');
  await expectPresentable(page, 'bot-long');
  await press(page, 'Draw?');
  await expect(verdict(page)).toContainText('It’s a draw');
  await press(page, 'More', 'Take back');
  await expect(headline(page)).toHaveText('Your turn');
});

test('a bot that can force a win refuses a draw', async ({ page }) => {
  await openMatch(page, LONG_DRAW, { level: 'wasabi' });
  await answer(page, 'e2-d1');
  await press(page, 'Draw?');
  await expect(hint(page)).toContainText('Wasabi likes its chances, and plays on.');
});

test('resigning costs a point, and a new game costs none', async ({ page }) => {
  await openMatch(page, 'b2 c3');
  await press(page, 'More', 'New game', 'New game');
  await expectPly(page, 0);
  await answer(page, 'c3');
  await press(page, 'More', 'Resign');
  await expect(verdict(page)).toContainText('You resigned.');
  await expect(page.locator('.score')).toHaveText('You 0 – Mild 1');
  await press(page, 'Play again, Mild starts');
  await skipPauses(page, 1);
  expect((await savedMatch(page)).scores.mild).toEqual({ wins: 0, draws: 0, losses: 1 });
});

test('after a win the menu has a rematch, with the start swapped', async ({ page }) => {
  await openMatch(page, SQUARE_WIN);
  await press(page, 'More', 'Rematch');
  await skipPauses(page, 1);
  await expectPly(page, 1);
  await expect(page.locator('.far .seat .name')).toHaveText('Mild');
});

test('help warns of the bot’s threats', async ({ page }) => {
  await openMatch(page, 'a1 b4 e1 c4 a2 b3');
  await press(page, 'More');
  await page.getByRole('checkbox', { name: 'Warnings and hints' }).check();
  await press(page, 'Close');
  await expect(hint(page)).toHaveText('Watch out: Mild can win on c3.');
  await expectPresentable(page, 'bot-help');
});

test('house rules start a new game against the same bot', async ({ page }) => {
  await openMatch(page, 'b2 c3', { level: 'hot' });
  await press(page, 'Rules', 'House rules');
  await page.getByRole('checkbox', { name: /No center/ }).check();
  await press(page, 'Start a new game with these rules', 'New game');
  await expect(hint(page)).toHaveText('Drop a piece anywhere but the center.');
  await expect(page.locator('.far .seat .name')).toHaveText('Hot');
});

test('a link starts a game, and the finished one before it still counts', async ({ page }) => {
  await openMatch(page, SQUARE_WIN, {}, '#/bot?level=Hot&rules=classic&side=o');
  await skipPauses(page, 1);
  await expect(page).toHaveURL(/#\/bot$/);
  const scores = { ...NO_SCORES, mild: { wins: 1, draws: 0, losses: 0 } };
  await expect
    .poll(() => savedMatch(page))
    .toMatchObject({
      level: 'hot',
      rules: 'classic',
      side: 'o',
      scores,
    });
});

test('a game that a link begins partway can be tried again, and is not scored', async ({
  page,
}) => {
  await page.goto(`./#/bot?level=wasabi&moves=${ALL_DOWN.replaceAll(' ', '.')}`);
  await expectPly(page, 8);
  await expect(button(page, 'Take back')).toBeDisabled();
  await expect(page.locator('.near .seat small')).toHaveText('Not rated: set position');
  await press(page, 'More', 'Resign', 'Try that position again');
  await answer(page, 'c3-d2');
  await expect(verdict(page)).toContainText('You win!');
  await press(page, 'Play again, Wasabi starts');
  expect((await savedMatch(page)).scores).toEqual(NO_SCORES);
  expect(await recordedGames(page)).toEqual([]);
});

test('a link can give a position, whose chooser is then the person', async ({ page }) => {
  const start = 'x..../.oxo./..ox./.ox../..... o';
  await page.goto(`./#/bot?${new URLSearchParams({ start })}`);
  await answer(page, 'c3-d2');
  await expect(verdict(page)).toContainText('You win!');
});

test('a damaged link leaves the saved game alone', async ({ page }) => {
  await openMatch(page, 'b2 c3');
  for (const query of ['level=spicy', 'side=z', 'rules=chess', 'start=xxxxx', 'moves=a1.a2.a1']) {
    await page.goto('./#/');
    await page.goto(`./#/bot?${query}`);
    await expect(pageTitle(page)).toHaveText('This link is damaged');
    expect((await savedMatch(page)).moves).toEqual(['b2', 'c3']);
  }
  await press(page, 'Keep the moves before it', 'New game');
  await expectPly(page, 2);
  await expectPieces(page, 'gold', 'a1');
});

test('a saved game with a bad move keeps the moves before it', async ({ page }) => {
  await openMatch(page, 'b2 c3 c3 d4');
  await press(page, 'Keep the moves before it');
  await answer(page, 'a1');
  await expectPly(page, 4);
});

test('unreadable storage is set aside', async ({ page }) => {
  await openWithStorage(page, '#/bot', { 'tostadas:bot': '{"version":1,"level":"spicy"}' });
  await expect(page.getByRole('alert')).toContainText('It has been set aside');
  await expectPly(page, 0);
});

test('the bot carries on when the server is back', async ({ page, ownServer }) => {
  await ownServer.start();
  await page.goto(`${ownServer.url}#/bot`);
  await expectPly(page, 0);
  await ownServer.kill();
  await attempt(page, 'c3');
  await expect(headline(page)).toHaveText('Waiting for the server…');
  await ownServer.start();
  await skipPauses(page, 2);
  await expectPieces(page, 'gold', 'c3');
});
