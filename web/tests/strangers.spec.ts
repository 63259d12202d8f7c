import type { Page } from '@playwright/test';
import { answer, openMatch, recordedGames, savedMatch } from './support/bot';
import { WON_BY } from './support/guests';
import { loadLanguages, switchLanguage } from './support/languages';
import { expectPresentable } from './support/looks';
import { alternate, expect, seat, test } from './support/room';
import {
  findPlayer,
  gate,
  inTurn,
  isSeek,
  news,
  nextSeek,
  search,
  snackOf,
  strip,
  touch,
} from './support/strangers';
import {
  button,
  expectPly,
  headline,
  openWithStorage,
  pageTitle,
  play,
  press,
  verdict,
} from './support/table';

const ALONE_MS = 10_000;
const RATING = {
  value: 1240,
  deviation: 60,
  volatility: 0.06,
  streak: 0,
  day: 20_000,
  peer: 1240,
  settled: true,
};
const BOT_OFFER = /^Play a bot meanwhile/;

async function expectNoParty(page: Page) {
  const code = page.url().split('/').pop() ?? '';
  await expect(page.locator('body')).not.toContainText(new RegExp(`[Pp]arty|Lobby|Invit|${code}`));
  await expect(page.getByRole('textbox')).toHaveCount(0);
}

test('two strangers go from one tap to a rematch, as snacks', async ({ phone }) => {
  const [ana, ben] = [await phone(), await phone()];
  await Promise.all([gate(ana), gate(ben)]);
  const sent: string[] = [];
  ana.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));
  ana.on('websocket', (socket) => socket.on('framesent', (it) => sent.push(`${it.payload}`)));
  await openWithStorage(ana, '', {
    'tostadas:rooms': JSON.stringify({ version: 1, name: 'Anastasia', rooms: [] }),
    'tostadas:standing': JSON.stringify({ version: 1, rating: RATING }),
  });
  await ben.goto('./#/far');
  expect(await findPlayer(ana)).toMatchObject({ rating: 1240 });
  await expect(search(ana)).toContainText('Looking for a player…');
  await touch(ana);
  expect(await findPlayer(ben)).not.toHaveProperty('rating');

  const [first, second] = await inTurn(ana, ben);
  const [x, o] = [await snackOf(first), await snackOf(second)];
  expect([x, o].sort()).toEqual(['Fried egg', 'Watermelon']);
  await expect(seat(first, x)).toContainText('You');
  await expect(seat(first, o)).toContainText('2:00');
  await expect(headline(second)).toHaveText(`${x}’s turn`);
  const [opening, rest] = [WON_BY.x.slice(0, 5), WON_BY.x.slice(6)];
  await alternate(first, second, opening);

  await press(first, 'Wow');
  await expect(seat(second, x).locator('.emote')).toHaveText('😮');
  await press(second, 'More');
  await expectNoParty(second);
  await second.getByLabel('Opponent’s emoji').uncheck();
  await press(second, 'Close');
  await press(first, 'Fire');
  await expect(seat(first, x).locator('.emote')).toHaveText('🔥');
  await press(second, 'Applause');
  await expect(seat(first, o).locator('.emote')).toHaveText('👏');
  await expect(second.locator('.emote')).toHaveText(['👏']);

  // A reload and Back both keep the seat, and nobody looks for a second game meanwhile.
  await second.reload();
  await expectPly(second, 2);
  await second.goBack();
  await expect(button(second, `Resume against ${x} Game in progress`)).toBeVisible();
  await press(second, /^Find a player/);
  await expectPly(second, 2);
  await expectPresentable(second, 'strangers-table');
  await switchLanguage(second, 'zh');
  await expect(second.locator('.seat .name')).toHaveText([/^\p{sc=Han}+$/u, /^\p{sc=Han}+$/u]);
  await switchLanguage(second, 'en');

  await alternate(first, second, rest);
  await expect(verdict(first)).toContainText('You win!');
  await expect(verdict(second)).toContainText(`${x} wins!`);
  await press(second, 'Rematch');
  await expect(news(first)).toHaveText(`${o} wants a rematch!`);
  await expect(news(second)).toHaveText(`You’ve asked ${x} for a rematch.`);
  await expectPresentable(first, 'strangers-after');
  await expectNoParty(first);

  // The review loses no rematch, and none begins behind its reader's back.
  await press(second, 'Where did it turn?');
  await expect(news(first)).toHaveText(`${o} is away, and may not be back.`);
  await press(first, 'Rematch');
  await expect(button(first, 'Asked…')).toBeDisabled();
  await touch(second);
  await second.goBack();
  await expect(headline(second)).toHaveText(`Your turn, ${o}`);
  await alternate(second, first, opening);

  await press(second, 'More', 'Resign', 'Resign');
  await expect(verdict(first)).toContainText(`${o} resigned.`);
  await press(second, 'New opponent');
  await expect(search(second)).toContainText('Looking for a player…');
  await expect(news(first)).toHaveText(`${o} has left.`);
  await expect(button(first, 'Rematch')).toBeHidden();
  for (const page of [first, second]) {
    expect(await recordedGames(page)).toMatchObject([{ counts: false }, { counts: false }]);
  }
  expect(sent.join()).toContain('"ready"');
  expect(sent.join()).not.toContain('Anastasia');
});

test('whoever does not turn up has 12 seconds, and the other is back in line', async ({
  phone,
}) => {
  const [ana, ben] = [await phone(), await phone()];
  await ben.clock.install();
  const bens = await gate(ben);
  await findPlayer(ben);
  await ben.clock.fastForward(ALONE_MS);
  await expect(button(ben, BOT_OFFER)).toBeVisible();
  await expectPresentable(ben, 'strangers-line');

  const pairing = ana.waitForResponse((it) => isSeek(it.request()) && it.status() === 200);
  await findPlayer(ana);
  await pairing;
  const again = nextSeek(ana);
  await expect(button(ben, 'Play')).toHaveText(/^Play 0:(0\d|1[0-2])$/);
  await expect(ben).toHaveTitle(/^● Found a player!/);
  bens.hold();
  await expect(ana.getByText(/^Waiting for /)).toBeVisible();
  expect((await again).waited).toBeGreaterThan(11_000);
  await expect(search(ana)).toContainText('didn’t turn up. You’ve kept your place.');

  await expectPresentable(ben, 'strangers-call');
  bens.release();
  await expect(pageTitle(ben)).toHaveText('You missed that game');
  await expectNoParty(ben);
  await touch(ana);
  await press(ben, 'Find a player');
  await inTurn(ana, ben);
});

test('whoever makes no first move can be left at no loss, and outsiders are kept out', async ({
  phone,
}) => {
  const [ana, ben, cara] = [await phone(), await phone(), await phone()];
  for (const page of [ana, ben]) await Promise.all([page.clock.install(), gate(page)]);
  await findPlayer(ana);
  await touch(ana);
  await findPlayer(ben);
  const [first, second] = await inTurn(ana, ben);
  await cara.goto(first.url());
  await expect(pageTitle(cara)).toHaveText('This game is taken');

  await play(first, 'b2');
  await expectPly(first, 1);
  await first.clock.fastForward(10_000);
  await expect(button(second, 'New opponent')).toBeHidden();
  await expect(button(first, 'New opponent')).toBeVisible();
  await expectPresentable(first, 'strangers-slow');
  await press(first, 'New opponent');
  await expect(search(first)).toContainText('Looking for a player…');
  expect(await recordedGames(first)).toEqual([]);
});

test('home forgets a stranger’s game once it must have ended', async ({ phone }) => {
  const [ana, ben] = [await phone(), await phone()];
  await ana.clock.install();
  await findPlayer(ana);
  await touch(ana);
  await findPlayer(ben);
  await alternate(...(await inTurn(ana, ben)), 'b2 a1');
  await ana.goto('about:blank');
  await ana.goto('./');
  await expect(button(ana, /^Resume against/)).toBeVisible();
  await ana.clock.fastForward(60_000);
  await ana.reload();
  await expect(button(ana, /^Far away/)).toBeVisible();
  await expect(button(ana, /^Resume against/)).toBeHidden();
});

test('a bot fills the wait, and leaving it for a person costs nothing', async ({ phone }) => {
  const [ana, ben] = [await phone(), await phone()];
  await ana.clock.install();
  await openMatch(ana, 'c3 b2', {}, '');
  const saved = await savedMatch(ana);
  await findPlayer(ana);
  await expect(button(ana, BOT_OFFER)).toBeHidden();
  await ana.clock.fastForward(ALONE_MS);
  await press(ana, BOT_OFFER);
  await expect(seat(ana, 'Padrón')).toContainText('Bot');
  await answer(ana, 'b2');
  await expect(strip(ana)).toContainText('Still looking for a person');
  await expectPresentable(ana, 'strangers-bot');

  // A tap on the board is no yes, and a no frees the other at once.
  await touch(ana);
  await findPlayer(ben);
  await expect(ben.getByText(/^Waiting for /)).toBeVisible();
  await press(ana, 'Stay with the bot');
  await expectPly(ana, 2);
  await expect(strip(ana)).toContainText('You’re not in line');
  await expect(search(ben)).toContainText('didn’t turn up');

  await touch(ben);
  await press(ana, 'Look', 'Play');
  const [first, second] = await inTurn(ana, ben);
  await alternate(first, second, 'b2 a1');
  expect(await savedMatch(ana)).toEqual(saved);
  expect(await recordedGames(ana)).toEqual([]);

  const snack = await snackOf(ana);
  await press(ana, 'Home', 'Play on', 'More', 'Home', 'Leave');
  await expect(pageTitle(ana)).toHaveText('Tostadas');
  await expect(verdict(ben)).toContainText('You win!');
  await expect(news(ben)).toHaveText(`${snack} has left.`);
  expect(await recordedGames(ana)).toMatchObject([{ counts: false }]);
  await expect(ana.locator('a[href^="#/room/"]')).toHaveCount(0);
  await ana.goBack();
  await expect(ana).toHaveURL(/#\/far$/);
});

test('nobody meets their own tab, or is in line without having asked', async ({ phone }) => {
  const one = await phone();
  await one.context().addInitScript(() => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  const other = await one.context().newPage();
  const { device } = await findPlayer(one);
  expect(await findPlayer(other)).toMatchObject({ device });
  await expect(search(one)).toContainText('Looking in another tab');
  await press(one, 'Look here instead');
  await expect(search(other)).toContainText('Looking in another tab');

  const left = one.waitForEvent('requestfailed');
  await press(one, 'Home');
  expect((await left).url()).toMatch(/api\/line$/);
  await one.goBack();
  await expect(search(one)).toContainText('You’re not in line');
  await press(one, 'Find a player', 'Cancel');
  await expect(one).toHaveURL(/#\/far$/);
});

test('the line tells of an outage, a sleep, a full server and being switched off', async ({
  phone,
  ownServer,
}) => {
  const page = await phone(await ownServer.start());
  await page.clock.install();
  await findPlayer(page);
  await loadLanguages(page);
  await ownServer.kill();
  await expect(search(page)).toContainText('Can’t reach the server');
  await ownServer.start();
  await expect(search(page)).toContainText('Looking for a player…');

  await page.clock.fastForward('10:00');
  await expect(search(page)).toContainText('Still there?');
  const full = { status: 503, json: { error: { code: 'server_full' } } };
  await page.route('**/api/line', (route) => route.fulfill(full), { times: 1 });
  await press(page, 'Find a player');
  await expect(search(page)).toContainText('The server is busy');

  await ownServer.kill();
  await ownServer.start('--no-strangers');
  await page.clock.fastForward(10_000);
  await expect(search(page)).toContainText('switched off games with strangers');
  await expectPresentable(page, 'strangers-closed');
  await press(page, 'Invite a friend');
  await expect(page).toHaveURL(/#\/invite$/);
});
