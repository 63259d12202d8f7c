import type { Page } from '@playwright/test';
import { REPLAY_MS, RESULT_MS } from '../src/room/big-screen/director/direct';
import { Guests, WON_BY } from './support/guests';
import { decodeQr, expect, originOf, test } from './support/room';
import {
  caption,
  expectShowable,
  featured,
  heading,
  holdTime,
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
  await expect(pageTitle(tv)).toHaveText('There’s no such game');
  await expect(tv.getByText('Check the code with whoever gave it to you.')).toBeVisible();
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
  await expect(tv.locator('.next-up .name')).toHaveText('Chloé');
  await expect.poll(() => timesHeard(CHIME_HERTZ)).toBe(2);
  const [{ at }] = await guests.called();
  await guests.send([ana, { type: 'ready', game: at.game }]);
  await expect(wanted(tv)).toHaveText(['Ana (2)']);
  expect(await timesHeard(CHIME_HERTZ)).toBe(2);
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

test('the host can pause from its menu, and it never shows the host’s key', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.join('Ana', 'Ben', 'Chloé');
  const tv = await openScreen(await phone(), guests, { asHost: true });
  await press(tv, 'Host’s menu');
  await expect(tv.getByRole('dialog').locator('.stack .button')).toHaveText([
    'Pause',
    'End the party',
    'Lobby and settings',
  ]);
  await expectShowable(tv, 'host-menu');
  expect(await tv.content()).not.toContain(guests.hostKey);
  await press(tv, 'Pause');
  await expect(tv.locator('.curtain')).toContainText('Paused');
  await expect(wanted(tv)).toHaveCount(0);
  await press(tv, 'Resume');
  await expect(wanted(tv)).toHaveCount(2);
});

test('Escape closes the host’s menu, however soon it is pressed', async ({ phone }) => {
  const tv = await openScreen(await phone(), await Guests.gather(await phone()), { asHost: true });
  await withholdFrames(tv);
  await press(tv, 'Host’s menu');
  await expect(tv.getByRole('dialog')).toBeVisible();
  await tv.keyboard.press('Escape');
  await expect(tv.getByRole('dialog')).toBeHidden();
});

test('guests with no phone are told where to play, and two play on the host’s big screen', async ({
  phone,
}) => {
  const [guests, tv] = [await Guests.gather(await phone()), await phone()];
  const pass = await holdTime(tv);
  await openScreen(tv, guests, { asHost: true });
  const [ana] = await guests.join('Ana');
  await guests.host({ type: 'add_guest', name: 'Nonna' });
  await guests.start({ kind: 'knockout' });
  await expect(wanted(tv).filter({ hasText: 'Nonna' })).toContainText('On Ana’s phone');
  await expect(tv.locator('.calling')).toContainText('Tap “I’m ready” on your phone');

  await guests.host({ type: 'remove', guest: ana }, { type: 'add_guest', name: 'Pip' });
  await guests.start({ kind: 'knockout' });
  await expect(wanted(tv)).toHaveText([/On the host’s screen$/, /On the host’s screen$/]);
  await expect(tv.locator('.calling')).not.toContainText('phone');
  await expectShowable(tv, 'no-phone-call');
  const first = await button(tv, /is ready$/).innerText();
  await press(tv, first, first.startsWith('Pip') ? 'Nonna is ready' : 'Pip is ready');
  await expect(caption(tv)).toContainText('Play right here');
  await expectShowable(tv, 'no-phone');

  await square(tv, 'c3').click();
  await expect(caption(tv)).toContainText('the first piece may not go in the center');
  const [starter] = first.split(' ');
  const turns = [starter, starter === 'Pip' ? 'Nonna' : 'Pip'];
  for (const [ply, move] of WON_BY.x.split(' ').entries()) {
    await expect(caption(tv)).toContainText(`Play right here, ${turns[ply % 2]}`);
    await square(tv, move).click();
  }

  // The party's last game has its moment, although the party is over.
  await expect.poll(async () => (await guests.look()).room.party.phase).toBe('over');
  await expect(featured(tv)).toHaveAttribute('data-act', 'result');
  await pass(RESULT_MS);
  await expect(tv.locator('.recap')).toContainText(`${starter} wins!`);
  await pass(REPLAY_MS);
  await expect(heading(tv)).toHaveText(`${starter} wins the party!`);
});
