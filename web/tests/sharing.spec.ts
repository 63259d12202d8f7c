import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { previewAt } from '../bundling/preview';
import { reachOf } from '../src/ui/reach';
import { openMatch } from './support/bot';
import { WON_BY } from './support/guests';
import { switchLanguage } from './support/languages';
import { expectPresentable } from './support/looks';
import { openParty } from './support/one-phone';
import { expectPng, picture, pixelsIn, playersLooks, squaresWith } from './support/picture';
import { alternate, expect, seatPair, test } from './support/room';
import { ALL_DOWN, button, openSeries, play, press, SQUARE_WIN } from './support/table';

const warning = (page: Page) => page.getByRole('note');
const dotted = (moves: string) => moves.replaceAll(' ', '.');

/** Waits for the picture with these words. With `SCREENSHOTS` set to a folder, it saves it there. */
async function expectPicture(page: Page, name: string, words: string | RegExp) {
  await expect(picture(page)).toHaveAttribute('alt', words);
  const png = Buffer.from(`${await picture(page).getAttribute('src')}`.split(',')[1], 'base64');
  expectPng(png, 1080, 1350);
  if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/picture-${name}.png`, png);
  return png;
}

async function saved(page: Page, action: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, action)]);
  return { name: download.suggestedFilename(), png: readFileSync(await download.path()) };
}

test('a win is pictured with its shape and its players, and saved or copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openSeries(page, SQUARE_WIN, { starter: 'blue', names: { gold: 'Zoë', blue: 'Ana/B' } });
  await press(page, 'Share');
  const words = 'Ana/B against Zoë. Ana/B wins! A 3×3 square, in 5 moves.';
  const png = await expectPicture(page, 'win', words);
  expect(await squaresWith(page, 'blue')).toBe('b2 b4 d2 d4');
  expect(await squaresWith(page, 'gold')).toBe('');
  expect(await squaresWith(page, 'faded gold')).toContain('a5');
  expect(await squaresWith(page, 'green')).toBe('b3');
  expect(await playersLooks(page)).toEqual(['blue', 'gold']);

  const file = await saved(page, 'Save the picture');
  expect([file.name, file.png.equals(png)]).toEqual(['tostadas-Ana-B-Zoë.png', true]);
  await press(page, 'Copy the picture');
  await expect(button(page, 'Copied!')).toBeVisible();
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types).toEqual(['image/png']);

  await expect(warning(page)).toHaveText(/only on this device.* send the picture/);
  await expectPresentable(page, 'share-picture', { mayScroll: true });
  await switchLanguage(page, 'de');
  await expectPicture(page, 'german', /^Ana\/B gegen Zoë\. Ana\/B gewinnt/);
});

test('the picture goes to the device’s share sheet within the tap, or else is saved', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const shared: unknown[] = [];
    const answers = [null, 'AbortError', 'NotAllowedError'];
    async function share({ files: [file] }: { files: File[] }) {
      shared.push([file.name, file.type, file.size, window.event?.type]);
      const refusal = answers.shift();
      if (refusal) throw new DOMException('', refusal);
    }
    Object.assign(navigator, { canShare: () => true, share, shared });
  });
  let downloads = 0;
  page.on('download', () => downloads++);
  await openMatch(page, 'c3 c2', { called: 'resignation' });
  await press(page, 'Share');
  const png = await expectPicture(page, 'bot', 'Gold against Mild. Mild wins! Gold resigned.');
  expect([await squaresWith(page, 'gold'), await squaresWith(page, 'blue')]).toEqual(['c3', 'c2']);
  expect(await squaresWith(page, 'green')).toBe('');
  await expectPresentable(page, 'share-bot', { mayScroll: true });

  // By the keyboard, since quick taps count as one.
  const download = page.waitForEvent('download');
  for (const _ of ['sent', 'cancelled', 'refused']) {
    await expect(button(page, 'Share the picture')).toBeEnabled();
    await button(page, 'Share the picture').press('Enter');
  }
  await download;
  const call = ['tostadas-Gold-Mild.png', 'image/png', png.length, 'click'];
  expect([await page.evaluate('navigator.shared'), downloads]).toEqual([[call, call, call], 1]);
});

test('a replay, a review, a game by link and the analysis board picture what the moves bear out', async ({
  page,
}) => {
  const names = new URLSearchParams({ x: 'W'.repeat(48), o: 'عبد الرحمن 👩‍👩‍👧 (2)' });
  await page.goto(`./#/replay?${names}&moves=${dotted(ALL_DOWN)}&end=draw.agreement`);
  await press(page, 'Last move', 'Share');
  await expectPicture(page, 'draw', /It’s a draw\. Both players agreed\.$/);
  expect(await squaresWith(page, 'gold')).toBe('b2 b4 c3 d4');
  expect(await squaresWith(page, 'blue')).toBe('a5 c2 c4 d3');
  // The names keep to their halves.
  const strip = (left: number, width: number) => pixelsIn(page, 'cream', [left, 1185, width, 75]);
  expect([await strip(0, 40), await strip(525, 30), await strip(1040, 40)].flat()).toEqual([
    0, 0, 0,
  ]);
  for (const left of [60, 560]) expect((await strip(left, 460))[0]).toBeGreaterThan(300);

  await page.goto(`./#/review?${names}&moves=c3.b2.d2.b4&end=0-1.resignation`);
  await press(page, 'Share');
  await expectPicture(page, 'long', /wins! W+… resigned\.$/);

  await page.goto(`./#/turn?x=Ana&o=Ben&moves=${dotted(SQUARE_WIN)}`);
  await press(page, 'More', 'Share');
  await expectPicture(page, 'by-link', /^Ana against Ben\. Ana wins!/);

  await page.goto(`./#/analysis?moves=${dotted(SQUARE_WIN)}&end=0-1.resignation`);
  await press(page, 'More', 'Share');
  await expectPicture(page, 'claimed', /^Gold against Blue\. Gold wins! A 3×3 square/);

  await page.goto('./#/replay?moves=c3.c2&end=1-0.goal');
  await press(page, 'Last move', 'Share');
  await expect(warning(page)).toContainText('send the game as text');
  await expect(page.locator('.game-picture')).toBeHidden();
});

test('games in a room and at a party on one phone are pictured with their faces', async ({
  phone,
}) => {
  const { ana, ben } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, SQUARE_WIN);
  await press(ben, 'More', 'Share');
  await expectPicture(ben, 'room', /^Ana against Ben\. Ana wins!/);
  expect(await squaresWith(ben, 'gold')).toBe('b2 b4 d2 d4');
  expect((await pixelsIn(ben, 'avocado', [210, 1020, 160, 160]))[0]).toBeGreaterThan(1000);
  // This address could be anybody's, and on plain HTTP a picture can only be saved.
  await expect(warning(ben)).toBeHidden();
  await expect(ben.locator('.game-picture button')).toHaveText(['Save the picture']);

  await openParty(ana, ['Ana', 'Ben', 'Cy']);
  await press(ana, 'Play');
  await play(ana, WON_BY.o);
  await press(ana, 'Share');
  await expectPicture(ana, 'one-phone', /^Ben against Ana\. Ana wins!/);
});

test('the link and the record can be shared when the picture’s code cannot be had', async ({
  page,
}) => {
  await page.route('**/GamePicture-*', (route) => route.abort());
  await openSeries(page, SQUARE_WIN);
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('The game’s picture didn’t load.');
  await expect(page.getByRole('textbox')).toHaveValue(/#\/replay\?/);
  expect((await saved(page, 'Save as a file')).name).toBe('tostadas-game.txt');
});

test('an address is judged by who can open it', { tag: '@quick' }, () => {
  const kinds = {
    device: `localhost LOCALHOST. game.localhost 127.0.0.1 127.8.9.1 0x7f.1 0.0.0.0 [::1] [::]
      [::ffff:127.0.0.1]`,
    network: `10.0.0.2 172.16.0.1 172.31.255.1 192.168.1.20 169.254.3.4 100.64.0.1 100.127.9.9
      [fd12:3456::1] [fc00::1] [fe80::1] [febf::1] [::ffff:192.168.1.2] laptop laptop. laptop.local
      nas.lan nas.home.arpa nas.internal laptop.fritz.box`,
    world: `example.org 172.15.0.1 172.32.0.1 192.169.0.1 100.63.0.1 100.128.0.1 [2001:db8::1]
      [fd::1] [::ffff:203.0.113.9] 10.example.org localhost.example.org local.example.org my.plan`,
  };
  for (const [kind, hosts] of Object.entries(kinds)) {
    for (const host of hosts.split(/\s+/)) {
      expect(reachOf(`http://${host}:5544/r/ABCDE`, 'http://localhost/'), host).toBe(kind);
      expect(reachOf('#/replay', `https://${host}/play/`), host).toBe(kind);
    }
  }
});

test('the page tells a link’s previewer of a title, a line and a small picture', async ({
  page,
  request,
}) => {
  await page.goto('./');
  const tag = (name: string) =>
    page.locator(`meta[property="${name}"], meta[name="${name}"]`).getAttribute('content');
  expect(await tag('og:title')).toBe('Tostadas');
  expect(await tag('og:description')).toMatch(/^Your move!/);
  expect(await tag('og:image:alt')).toContain('square');
  expect(await tag('twitter:card')).toBe('summary_large_image');

  const response = await request.get(`${await tag('og:image')}`);
  expect(response.headers()['content-type']).toBe('image/png');
  const png = await response.body();
  expectPng(png, Number(await tag('og:image:width')), Number(await tag('og:image:height')));
  expect(png.length).toBeLessThan(40_000);

  const published = previewAt('https://example.org/play/').transformIndexHtml;
  expect(published(await (await request.get('./')).text())).toContain(
    '<meta property="og:image" content="https://example.org/play/preview.png"',
  );
});
