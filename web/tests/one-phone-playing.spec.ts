import { readFile } from 'node:fs/promises';
import { WON_BY } from './support/guests';
import { expectPresentable } from './support/looks';
import {
  chips,
  complaint,
  latest,
  onPaper,
  onPhone,
  openParty,
  paperBoard,
  SIX,
  typeNames,
  winOnPaper,
  winOnPhone,
} from './support/one-phone';
import { podium, standingsOn } from './support/party';
import { button, expectPly, headline, pageTitle, play, press, verdict } from './support/table';
import { expect, test } from './support/test';

test('winner stays on: the game, its result, the next pair, the podium and its files', async ({
  page,
}) => {
  await openParty(page, ['Ana', 'Ben', '=Cy']);
  await press(page, 'Play');
  await expect(page.locator('.what-wins')).toBeVisible();
  await expectPresentable(page, 'one-phone-game');
  await play(page, WON_BY.o);
  await expect(verdict(page)).toContainText('Ana wins!');
  await expectPresentable(page, 'one-phone-result');
  await press(page, 'Next');
  await expect(onPhone(page)).toHaveText(['=Cy', 'Ana']);
  await expect(latest(page)).toHaveText('Ana beat Ben.');
  await winOnPhone(page, 'Ana');
  await expect(page.getByText('2 wins in a row')).toBeVisible();

  await press(page, 'Play');
  await expect(headline(page)).toHaveText('Your turn, Ben');
  await expect(page.locator('.what-wins')).toBeHidden();
  await press(page, 'More', 'Resign', /^Ana/, 'Next', 'End party');
  await expect(page.getByText('Ana wins the party!')).toBeVisible();
  await expect(podium(page).locator('.step-1 .name')).toHaveText('Ana');
  await expectPresentable(page, 'one-phone-podium', { mayScroll: true });

  await press(page, 'Download the results');
  for (const [name, content] of [
    [/^Standings/, /^\ufeffrank,name.*\r\n1,"Ana",2,.*\r\n2,"Ben",1,.*\r\n3,"'=Cy",0,/],
    [/^Every game, for/, /Ben.*Ana.*\r\n.*Cy.*Ana.*\r\n.*Ben.*Ana/],
    [/game records$/, /1\. a1 b2 2\. a2/],
  ]) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
    expect(await readFile(await file.path(), 'utf8')).toMatch(content);
  }
  await press(page, 'Close', 'Play again');
  await expect(chips(page)).toHaveText(['Ana', 'Ben', '=Cy']);
  await press(page, 'Start');
  // Nobody's zero shows on a phone that goes round, unless somebody asks.
  await expect(button(page, 'Full standings')).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect.poll(() => standingsOn(page)).toContain('– Ana 0–0–0 0');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a game on the phone can be face to face, taken back, left and drawn', async ({ page }) => {
  await openParty(page, SIX, { paper: 1 });
  await press(page, 'Play');
  await play(page, 'c3 b2');
  await press(page, 'Take back');
  await expectPly(page, 1);
  await press(page, 'More');
  await page.getByLabel('Sit face to face').check();
  await press(page, 'Close');
  await expectPresentable(page, 'one-phone-facing');
  await page.goBack();
  await winOnPaper(page, 'Dev');
  await expectPresentable(page, 'one-phone-hub', { mayScroll: true });
  await press(page, 'Back to the game');
  await expectPly(page, 1);
  await press(page, 'More', 'Agree a draw', 'We agree', 'Next');
  await expect(latest(page)).toHaveText('Ben and Ana drew.');
});

test('Undo takes results back one at a time, with the pairings that followed', async ({ page }) => {
  await openParty(page, SIX, { paper: 1 });
  await winOnPaper(page, 'Dev');
  await winOnPhone(page, 'Ben');
  await expect(onPhone(page)).toHaveText(['Farah', 'Ben']);
  await expect(onPaper(page)).toHaveText(['Eli', 'Dev']);
  await press(page, 'Play');
  await play(page, 'c3');
  await press(page, 'Party', 'Undo');
  await expect(page.getByRole('dialog')).toContainText(
    'Ben beat Ana. The game of Farah and Ben followed from that, and is called off.',
  );
  await press(page, 'Undo');
  await expect(latest(page)).toHaveText('Undone: Ben beat Ana.');
  await expect(onPhone(page)).toHaveText(['Ben', 'Ana']);
  await press(page, 'Undo');
  await expect(onPaper(page)).toHaveText(['Dev', 'Chloé']);
  await expect(chips(page, 'Up next')).toHaveText(['Eli', 'Farah']);
  await expect(button(page, 'Undo')).toBeDisabled();
  // A game on the board is back before its last move.
  await press(page, 'Back to the game');
  await expectPly(page, 6);

  await press(page, 'Party', 'End party', 'End the party');
  await expect(pageTitle(page)).toHaveText('That’s the party!');
  await press(page, 'Undo', 'Back to the game');
  await expectPly(page, 6);
});

test('a double tap on a name enters one result', async ({ page }) => {
  await openParty(page, SIX, { paper: 1, phone: false });
  await button(page, 'Ben won').dblclick({ delay: 60 });
  await expect(onPaper(page)).toHaveText(['Chloé', 'Ben']);
  await press(page, 'Undo');
  await expect(onPaper(page)).toHaveText(['Ben', 'Ana']);
});

test('guests come, change their names, sit out and go', async ({ page }) => {
  await openParty(page, ['Ana', 'Ben', 'Cy']);
  await press(page, 'Guests');
  await typeNames(page, 'Dev', 'ben');
  await expect(complaint(page)).toContainText('ben is here already.');
  await typeNames(page, 'Eli');
  await press(page, 'Ana');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Dev');
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toContainText('Dev is here already.');
  await expectPresentable(page, 'one-phone-guest', { mayScroll: true });
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Anna');
  await press(page, 'Save', 'Cy');
  await page.getByLabel('Sits out and watches').click();
  await press(page, 'Close');
  await expect(button(page, 'Cy sits out')).toBeVisible();
  await press(page, 'Ben', 'Remove from the party');
  await expect(chips(page)).toHaveText(['Anna', 'Cy', 'Dev', 'Eli']);
  await expectPresentable(page, 'one-phone-guests', { mayScroll: true });
  await press(page, 'Done');
  await expect(onPhone(page).filter({ hasText: /Anna|Dev/ })).toHaveCount(2);
  await expect(chips(page, 'Up next')).toHaveText(['Eli']);
});

test('removing a finalist warns of the forfeit, and leads to the podium', async ({ page }) => {
  await openParty(page, ['Ana', 'Ben', 'Cy'], { format: 'Knockout' });
  await winOnPhone(page, await onPhone(page).first().innerText());
  const [leaver, other] = await onPhone(page).allInnerTexts();
  await press(page, 'End party', 'Carry on', 'Guests', leaver, 'Remove from the party');
  await expect(page.getByText('The game that is about to start is forfeited.')).toBeVisible();
  await press(page, 'Remove from the party');
  await expect(page.getByText(`${other} wins the party!`)).toBeVisible();
  await expect(latest(page)).toContainText(`${other} gets the win.`);
  await press(page, 'Undo');
  await expect(onPhone(page)).toHaveCount(2);
});

test('paper boards take over from the phone, under the house rules', async ({ page }) => {
  const names = ['Alexandra Johnson', 'Alexandra Jackson', 'Christopher Adams', 'Dev'];
  await openParty(page, names, { paper: 1 });
  await press(page, 'Settings');
  await page.getByLabel('This phone is a board too').click();
  await press(page, 'House rules');
  await page.getByRole('radio', { name: 'Only 2×2' }).check();
  await press(page, 'Play with these rules', 'They play on paper');
  await expect(pageTitle(page)).toHaveText('Winner stays on · house rules: only 2×2');
  await expect(page.locator('.what-wins .board')).toHaveCount(3);
  await expect(onPaper(page, 2)).toHaveText([names[1], names[0]]);
  await expectPresentable(page, 'one-phone-long-names', { mayScroll: true });
  await press(page, 'Home');
  await expectPresentable(page, 'home-in-a-party');
});

test('three draws in a knockout are settled by lot', async ({ page }) => {
  await openParty(page, ['Ana', 'Ben', 'Cy'], { format: 'Knockout', paper: 1, phone: false });
  await winOnPaper(page, await onPaper(page).first().innerText());
  for (const _ of ['a replay', 'another']) {
    const [, next] = await onPaper(page).allInnerTexts();
    await press(page, 'Draw');
    await expect(paperBoard(page)).toContainText(`A decider. ${next} starts.`);
  }
  await press(page, 'Draw');
  const winner = await podium(page).locator('.step-1 .name').innerText();
  await expect(latest(page)).toContainText(`drew. ${winner} wins by lot.`);
});

test('a class plays a round on sixteen paper boards, all in sight on a projector', async ({
  page,
}) => {
  const names = Array.from({ length: 32 }, (_, at) => `${SIX[at % 6]} ${'KMRSTW'[(at / 6) | 0]}.`);
  await openParty(page, names, { format: 'Swiss', paper: 16, phone: false });
  await expect(page.locator('.phone-card')).toBeHidden();
  await expectPresentable(page, 'one-phone-class', { mayScroll: true });
  for (const size of [
    { width: 1280, height: 720 },
    { width: 1920, height: 1080 },
  ]) {
    await page.setViewportSize(size);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/one-phone-class-${size.height}p.png` });
    await expect(paperBoard(page, 16)).toBeInViewport({ ratio: 1 });
  }
  for (let board = 1; board < 16; board++) {
    await paperBoard(page, board).getByRole('button').first().click();
    await expect(page.getByText(`Board ${board} is free`)).toBeVisible();
  }
  await press(page, 'Draw');
  await expect(pageTitle(page)).toHaveText('Swiss tournament, round 2 of 5');
  await expect(page.locator('.who-won')).toHaveCount(16);
});

test('nothing happens because time passed', async ({ page }) => {
  await page.clock.install();
  await openParty(page, SIX, { format: 'Knockout', paper: 1 });
  const shown = await page.locator('main').innerText();
  await page.clock.fastForward('20:00:00');
  await page.reload();
  await expect(page.locator('main')).toHaveText(shown, { useInnerText: true });
  await press(page, 'Play');
  await play(page, 'b2');
  await page.clock.fastForward('20:00:00');
  await play(page, 'a1');
  await expect(verdict(page)).toBeHidden();
});

test('clocks run only while the board is on screen', async ({ page }) => {
  await page.clock.install();
  await openParty(page, SIX);
  await press(page, 'Settings');
  await expectPresentable(page, 'one-phone-settings', { mayScroll: true });
  await press(page, 'Clocks');
  await page.getByRole('radio', { name: /^2 minutes each/ }).click();
  await press(page, 'Close', 'Play');
  await play(page, 'c3 b2');
  await page.goBack();
  await expect(button(page, 'Back to the game')).toBeVisible();
  await page.clock.fastForward('10:00');
  await press(page, 'Back to the game');
  await press(page, 'Rules');
  await page.clock.fastForward('10:00');
  await press(page, 'Close');
  await play(page, 'c2');
  await page.clock.fastForward('03:00');
  await expect(verdict(page)).toContainText('Ben wins!');
  await expect(verdict(page)).toContainText('Ana ran out of time.');
});

test('a scrolled page shows who is next after a game, and the game of the night', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await openParty(page, SIX);
  await expect(page.getByText('up to 3 games in a row')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 120));
  await winOnPhone(page, 'Ana');
  await expect(latest(page)).toBeInViewport();
  await press(page, 'End party', 'Game of the night');
  await expect(page.locator('.best-game .board')).toBeInViewport({ ratio: 1 });
  await page.goto('./#/');
  await page.goto('./#/party');
  await expect(button(page, 'The last party’s results')).toBeInViewport();
});

test('a new name needs no Save, and whoever sits out is not in the next party', async ({
  page,
}) => {
  await openParty(page, ['Ana', 'Ben', 'Cy', 'Dev']);
  await press(page, 'Guests', /^Cy/);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Cyd');
  await press(page, 'Close', /^Dev/);
  await page.getByLabel('Sits out and watches').click();
  await expect(page.getByLabel('Sits out and watches')).toBeChecked();
  await press(page, 'Close');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await press(page, 'End party', 'Play again');
  await expect(chips(page)).toHaveText(['Ana', 'Ben', 'Cyd']);
});
