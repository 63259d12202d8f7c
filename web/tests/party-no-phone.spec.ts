import type { Page } from '@playwright/test';
import { expectPresentable } from './support/looks';
import { complaint, onPaper, paste } from './support/one-phone';
import { gather, podium, QUICK_WIN, standingsOn, startFormat } from './support/party';
import { expect, situation, test } from './support/room';
import { attempt, button, expectPly, headline, hint, play, press, verdict } from './support/table';

// These sit through a party's real timers.
test.slow();

async function addGuests(host: Page, ...names: string[]) {
  await press(host, 'More', 'Add guests with no phone');
  await paste(host, names.join(', '));
  await press(host, 'Done');
  await expect(host.getByRole('dialog')).toBeHidden();
}

test('a guest with no phone plays on their opponent’s', { tag: '@quick' }, async ({ phone }) => {
  const { host, guests } = await gather(phone, 'Ana');
  const [ana] = guests;
  await addGuests(host, 'Nan');
  await expectPly(ana, 0);
  await play(ana, 'c3');
  await expect(headline(ana)).toHaveText('Your turn, Nan');
  await play(ana, 'c2');
  await press(ana, 'Take back');
  await expect(headline(ana)).toHaveText('Nan asks to take back');
  await press(ana, 'Allow it');
  await expectPly(ana, 1);
  await press(ana, 'More', 'Resign', 'Resign');
  await expect(verdict(ana)).toContainText('Nan resigned.');
  await press(ana, 'Play again, Nan starts');
  await expect(headline(ana)).toHaveText('Your turn, Nan');

  await addGuests(host, 'Oma');
  await startFormat(host, 'Winner stays on');
  await press(ana, 'I’m ready');
  await expect(hint(ana)).toHaveText('Nan has no phone, and plays on yours.');
  await press(ana, 'Nan is ready');
  await expect(headline(ana)).toHaveText(/^Your turn/);
  await play(ana, QUICK_WIN.slice(0, -3));
  await attempt(ana, QUICK_WIN.slice(-2));
  await expect.poll(async () => (await standingsOn(host))[0]).toMatch(/^1 (Ana|Nan) 1–0–0/);
});

test('a guest with no phone plays a bot on the host’s device', async ({ phone }) => {
  const { host } = await gather(phone);
  await addGuests(host, 'Nan');
  await press(host, 'More', 'Add a bot', /^Mild/, /^Let Nan and Mild play here/);
  await attempt(host, 'c3');
  await expectPly(host, 2);
  await expect(headline(host)).toHaveText('Your turn, Nan');
});

test('guests added in one go take turns on the host’s device', async ({ phone }) => {
  const { host } = await gather(phone);
  await addGuests(host, 'Ana', 'Ben', 'Cy', 'Dev');
  await startFormat(host, 'Knockout');
  await expect(button(host, /^Let .* play here/)).toHaveCount(1);
  for (const _ of ['a semifinal', 'the other', 'the final']) {
    await press(host, /^Let .* play here/, 'We’re ready');
    await expect(headline(host)).toHaveText(/^Your turn/);
    await play(host, QUICK_WIN.slice(0, -3));
    await attempt(host, QUICK_WIN.slice(-2));
  }
  await expect(podium(host)).toBeVisible();
  expect((await standingsOn(host))[0]).toMatch(/^1 \w+ 2–0–0/);
});

test('the host sets out paper boards, and enters who won on them', async ({ phone }) => {
  const [{ host, code }, screen] = [await gather(phone), await phone()];
  await press(host, 'More', 'Add guests with no phone');
  await paste(host, 'Ana\nBen\nana\nCy\nDev');
  await expect(complaint(host)).toContainText('ana is here already.');
  await host.getByRole('textbox').clear();
  await press(host, 'One more board');
  await host.getByLabel('The host’s screen is a board too').click();
  await expectPresentable(host, 'party-no-phone', { mayScroll: true });
  await press(host, 'Done');
  await startFormat(host, 'Round robin');
  await expect(onPaper(host)).toHaveCount(2);
  const [first, second] = await onPaper(host).allInnerTexts();
  await expectPresentable(host, 'party-paper', { mayScroll: true });
  await screen.goto(`./#/screen/${code}`);
  await expect(screen.getByText('On paper board 1')).toBeVisible();
  await expectPresentable(screen, 'screen-paper', { sizes: [{ width: 1280, height: 720 }] });

  await press(host, `${second} won`);
  await expect(host.getByRole('dialog')).toContainText(`${second} beat ${first}.`);
  await press(host, 'OK');
  await expect.poll(() => standingsOn(host)).toContain(`1 ${second} 1–0–0 2`);
  await expect(onPaper(host).filter({ hasNotText: RegExp(`${first}|${second}`) })).toHaveCount(2);
});

test('two guests with phones can play their game on paper', async ({ phone }) => {
  const { host, guests } = await gather(phone, 'Ana', 'Ben', 'Cy');
  await press(host, 'They play on paper');
  await expect(situation(guests[1])).toHaveText('On paper board 1');
  await expect(guests[1].getByText('Ana starts. Afterwards, tell the host')).toBeVisible();
  await expect(button(guests[1], 'Ben won')).toBeHidden();
  await press(host, 'Ben won', 'OK');
  await expect(headline(guests[1])).toHaveText('You play Cy!');
});
