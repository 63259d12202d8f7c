import type { Page } from '@playwright/test';
import { Guests, WON_BY } from './support/guests';
import { lookOutFor } from './support/party';
import { decodeQr, expect, originOf, test } from './support/room';
import {
  banner,
  expectShowable,
  featured,
  heading,
  leaders,
  openScreen,
  wanted,
} from './support/screen';
import { button, pageTitle, press, square, withholdFrames } from './support/table';

const CHIME_HERTZ = 659;

/** Notes the pitch of each note that is played. */
async function listenTo(page: Page) {
  await page.addInitScript(() => {
    const heard: number[] = [];
    Object.assign(window, { heard });
    window.OscillatorNode = class extends OscillatorNode {
      constructor(context: BaseAudioContext, options: OscillatorOptions) {
        super(context, options);
        heard.push(options.frequency ?? 0);
      }
    };
  });
  return (hertz: number) =>
    page.evaluate(
      (hertz) => Reflect.get(window, 'heard').filter((it) => it === hertz).length,
      hertz,
    );
}

test('it shows the way in, takes no seat, and has no host’s menu without the key', async ({
  phone,
  server,
}) => {
  const guests = await Guests.gather(await phone());
  const tv = await openScreen(await phone(), guests);
  expect(await decodeQr(tv)).toBe(`${originOf(server)}/r/${guests.code}`);
  await expect(tv.locator('.join-address')).toHaveText(`party.test:${server.port}`);
  await expect(button(tv, 'Host’s menu')).toBeHidden();
  expect((await guests.look()).room.guests).toEqual([]);

  await expect(tv.locator('.upright')).toBeHidden();
  await tv.setViewportSize({ width: 390, height: 844 });
  await expect(tv.getByText(`party.test:${server.port}/#/screen/${guests.code}`)).toBeVisible();

  await tv.goto(`./#/screen/Code: ${guests.code}, see you!`);
  await tv.reload();
  await expect(tv.locator('.join-code')).toHaveText(guests.code);
  await tv.goto('./#/screen/Code: \u0412\u0392BB8');
  await expect(pageTitle(tv)).toHaveText('There’s no such party');
  await expect(tv.getByText('Check the code with the host.')).toBeVisible();
  await expect(tv.locator('html')).not.toHaveClass(/television/);
});

test('on the server’s own machine it keeps the display awake, and says that no phone can join', async ({
  page,
  phone,
}) => {
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = () => {
      document.documentElement.dataset.awake = 'asked';
      return request();
    };
  });
  await openScreen(page, await Guests.gather(await phone()));
  await expect(page.locator('html')).toHaveAttribute('data-awake', 'asked');
  await expect(page.locator('.unreachable')).toContainText('Only this computer');
});

test('a tap turns on sound and full screen, and players are called with a chime until they come', {
  tag: '@whole-browser',
}, async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  const tv = await phone();
  const timesHeard = await listenTo(tv);
  await openScreen(tv, guests);
  await press(tv, 'Turn on sound and full screen');
  await expect(button(tv, 'Window')).toBeVisible();
  await expect.poll(() => timesHeard(CHIME_HERTZ)).toBe(1);

  const [ana] = await guests.join('Ana', 'Ana', 'Chloé');
  await expect
    .poll(async () => (await wanted(tv).allTextContents()).sort())
    .toEqual(['Ana', 'Ana (2)']);
  await expect(tv.locator('.in-line li')).toHaveText(['Chloé']);
  await expect.poll(() => timesHeard(CHIME_HERTZ)).toBe(2);
  const [{ at }] = await guests.called();
  await guests.send([ana, { type: 'ready', game: at.game }]);
  await expect(wanted(tv)).toHaveText(['Ana (2)']);
  expect(await timesHeard(CHIME_HERTZ)).toBe(2);
});

test('picks, reactions and a win show, and the board never moves', { tag: '@quick' }, async ({
  phone,
}) => {
  const guests = await Guests.gather(await phone());
  const tv = await openScreen(await phone(), guests);
  await tv.emulateMedia({ reducedMotion: 'no-preference' });
  const ids = await guests.join('Ana', 'Ben', 'Chloé');
  const [table] = await guests.called();
  const { at, players } = table;
  const starter = ['Ana', 'Ben'][ids.indexOf(players.x)];
  const place = () => featured(tv).locator('.board').boundingBox();
  await expect(wanted(tv)).toHaveCount(2);
  const before = await place();

  await guests.ready(table);
  await guests.send([ids[2], { type: 'pick', game: at.game, side: 'x' }]);
  await expect(featured(tv)).toContainText(`1 pick for ${starter}`);
  const sawBalloon = await lookOutFor(tv, '.balloons span', '🔥Chloé');
  await guests.send([ids[2], { type: 'react', reaction: 'fire' }]);
  await sawBalloon();

  await guests.play(table, WON_BY.x, 0, 6);
  await expect(featured(tv).locator('[data-piece]')).toHaveCount(6);
  expect(await place()).toEqual(before);
  const sawConfetti = await lookOutFor(tv, '.featured .confetti');
  await guests.play(table, WON_BY.x, 6);
  // A pause keeps the finished game up, however slow the machine.
  await guests.host({ type: 'set_paused', paused: true });
  await sawConfetti();
  await expect(featured(tv).locator('.caption')).toHaveText(
    `${starter} wins!A 3×3 square, in 4 moves.`,
  );
  await expect(featured(tv).locator('.drawings .good')).toBeVisible();
  await expect(leaders(tv).first()).toHaveText(`1 ${starter} 1`);
  await expect(tv.locator('.best-picker li')).toHaveText('Chloé 1');
  expect(await place()).toEqual(before);

  await guests.end();
  await expect(tv.locator('.plinth')).toHaveText(['1 1 win', '2', '3']);
});

test('the names of guests who arrive together stay apart when nothing moves', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.join('Ana', 'Ben', 'Chloé');
  const tv = await phone();
  await tv.clock.install({ time: 0 });
  await openScreen(tv, guests);
  await tv.clock.pauseAt(60_000);
  await guests.join('Maximiliana', 'Bartholomew', 'Dev', 'Eli', 'Farah', 'Wolfgang');
  const names = tv.locator('.balloons bdi');
  await expect(names).toHaveCount(6);
  await expect(names.filter({ hasText: 'Wolfgang' })).toBeInViewport({ ratio: 1 });
  const boxes = await names.evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
  const overlaps = boxes.flatMap((own, at) =>
    boxes.slice(at + 1).filter((it) => it.top < own.bottom && it.right > own.left),
  );
  expect(overlaps).toEqual([]);
});

test('the host’s private code shows only when asked for, and the host can pause', async ({
  phone,
}) => {
  const guests = await Guests.gather(await phone());
  await guests.join('Ana', 'Ben', 'Chloé');
  const tv = await openScreen(await phone(), guests, { asHost: true });
  const privateCode = tv.getByRole('img', { name: 'Private QR code for the host' });
  await press(tv, 'Host’s menu');
  await button(tv, 'Lobby and settings').click({ trial: true });
  await expectShowable(tv, 'host-menu');
  await press(tv, 'Host from your phone');
  await expect(privateCode).toBeHidden();
  await tv.getByText('Show the private code').click();
  expect(await decodeQr(tv, 'Private QR code for the host')).toContain(guests.hostKey);
  await press(tv, 'Close', 'Pause');
  await expect(banner(tv)).toContainText('Paused');
  expect(await tv.content()).not.toContain(guests.hostKey);
  await press(tv, 'Resume');
  await expect(banner(tv)).not.toContainText('Paused');
});

test('Escape closes the host’s menu, however soon it is pressed', async ({ phone }) => {
  const tv = await openScreen(await phone(), await Guests.gather(await phone()), { asHost: true });
  await withholdFrames(tv);
  await press(tv, 'Host’s menu');
  await expect(button(tv, 'Lobby and settings')).toBeVisible();
  await tv.keyboard.press('Escape');
  await expect(button(tv, 'Host’s menu')).toBeVisible();
});

test('two guests with no phone play on the host’s big screen', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  const tv = await openScreen(await phone(), guests, { asHost: true });
  await guests.host({ type: 'add_guest', name: 'Nonna' }, { type: 'add_guest', name: 'Pip' });
  await guests.start({ kind: 'knockout' });
  await expect(heading(tv)).toContainText('Knockout');
  const first = await button(tv, /is ready$/).innerText();
  await press(tv, first, first.startsWith('Pip') ? 'Nonna is ready' : 'Pip is ready');
  await expect(featured(tv)).toContainText('Play right here');
  await expectShowable(tv, 'no-phone');

  await square(tv, 'c3').click();
  await expect(featured(tv)).toContainText('the first piece may not go in the center');
  const [starter] = first.split(' ');
  const turns = [starter, starter === 'Pip' ? 'Nonna' : 'Pip'];
  for (const [ply, move] of WON_BY.x.split(' ').entries()) {
    await expect(featured(tv)).toContainText(`Play right here, ${turns[ply % 2]}`);
    await square(tv, move).click();
  }
  await expect(heading(tv)).toHaveText(`${starter} wins the party!`);
});

test('of 32 tables it features the tensest, and shows a win from any of them', async ({
  phone,
}) => {
  const guests = await Guests.gather(await phone());
  await guests.join(...Array.from({ length: 64 }, (_, at) => `Guest ${at + 1}`));
  await guests.start({ kind: 'swiss' });
  const tables = await guests.called();
  await guests.ready(...tables);
  const [won, tense] = tables.slice(-2);
  await guests.play(tense, WON_BY.x, 0, 6);
  const tv = await openScreen(await phone(), guests);
  await expect(tv.locator('.table-count')).toHaveText('3 of 32 tables');
  await expect(featured(tv, tense.at.game)).toBeVisible();

  await guests.play(won, WON_BY.o);
  await expect(tv.locator('.latest-wins').getByRole('img')).toHaveAccessibleName(
    'Four on a diagonal',
  );
  // Those below the leaders get their turn in the standings.
  const last = await leaders(tv).last().innerText();
  await expect(leaders(tv).last()).not.toHaveText(last, { useInnerText: true });
  await expectShowable(tv, '64-swiss');
});
