import type { Page } from '@playwright/test';
import {
  open,
  reply,
  send,
  sendMessage,
  startSeries,
  storedIn,
  withShareSheet,
} from './support/by-link';
import { expectPresentable } from './support/looks';
import {
  ALL_DOWN,
  button,
  expectPieces,
  expectPly,
  headline,
  hint,
  pageTitle,
  play,
  press,
  verdict,
} from './support/table';
import { test as base, expect, watchForFaults } from './support/test';

const test = base.extend<{ ana: Page; ben: Page }>({
  ana: async ({ page, context }, use) => {
    await withShareSheet(context);
    await use(page);
  },
  ben: async ({ browser, faults }, use) => {
    const context = await browser.newContext();
    await withShareSheet(context);
    const page = await context.newPage();
    watchForFaults(page, faults);
    await use(page);
    await context.close();
  },
});

const doubt = (page: Page) => page.locator('.link-words h2');
/** A link as another program may write it: with no check. */
const edited = (link: string, from: string, to: string) =>
  link.replace(/check=\w+&/, '').replace(from, to);

test('a bare link plays its last move, and nothing is lost until the answer has gone', async ({
  ana,
}) => {
  await ana.emulateMedia({ reducedMotion: 'no-preference' });
  await ana.clock.install();
  await ana.clock.pauseAt(Date.now() + 60_000);
  await ana.goto('./#/turn?moves=C3&fbclid=1');
  await expect(headline(ana)).toHaveText('Gold’s turn');
  await expectPieces(ana, 'gold', '');
  await ana.clock.resume();
  await expectPly(ana, 1);
  await expectPieces(ana, 'gold', 'c3');
  await expect(ana.getByRole('img', { name: 'A big square' })).toBeVisible();

  await play(ana, 'a1');
  await press(ana, 'Take back');
  await expectPly(ana, 1);
  await play(ana, 'b2');
  await ana.evaluate('isCancelling = true');
  await press(ana, 'Send');
  await expect(ana.getByRole('note')).toContainText('only on this device');
  await press(ana, 'Send…');
  await ana.goBack();
  await ana.reload();
  await expect(headline(ana)).toHaveText('Ready to send');
  expect(await sendMessage(ana)).toMatch(/^Play Tostadas with me!.*\nhttp.*&moves=c3\.b2$/);
  await expect(headline(ana)).toHaveText('Waiting for Gold');
  await expect(button(ana, 'Take back')).toBeHidden();
});

test('an unfinished replay goes on by link, and 100 plies fit a message', async ({ ana }) => {
  const shuffle = ['b2-a1', 'a5-b5', 'a1-b2', 'b5-a5'];
  const moves = [...ALL_DOWN.split(' '), ...Array.from({ length: 91 }, (_, at) => shuffle[at % 4])];
  const names = new URLSearchParams({ x: '𠮷'.repeat(48), o: '🌮'.repeat(48) });
  await ana.goto(
    `./#/replay?${names}&rules=classic,no-center&moves=e1.${moves.slice(1).join('.')}`,
  );
  await press(ana, 'Last move', 'Continue by link');
  await expect(hint(ana)).toContainText('Going in circles?');
  await press(ana, 'Draw?');
  await expect(hint(ana)).toContainText('Your offer');
  await play(ana, 'b5-a5');
  await expectPly(ana, 100);
  expect((await sendMessage(ana)).length).toBeLessThan(1400);
});

test('a link that is cut short shows no board, and a paste mends it', async ({ ana, ben }) => {
  await startSeries(ana, './', 'Ana_*', 'Ben');
  await play(ana, 'c3');
  await open(ben, await send(ana), 1);
  await play(ben, 'b2');
  const message = await sendMessage(ben);
  await open(ana, message.replace(/^.*\n/, '').slice(0, -'.b2'.length));
  await expect(pageTitle(ana)).toHaveText('This link is damaged');
  await press(ana, 'Show the latest', 'Paste reply');
  await ana.getByRole('textbox').fill('Your move!');
  await press(ana, 'Open the game');
  await expect(ana.getByText('There is no link to a game')).toBeVisible();
  await ana.getByRole('textbox').fill(`[9:41] ${message.replace('127.0.0.1', 'far.test')}). Bye`);
  await press(ana, 'Open the game');
  await expectPly(ana, 2);
  await expect(headline(ana)).toHaveText('Your turn, Ana_*');
});

test('a device tells old, own and rewritten links, and its tabs keep up', async ({ ana, ben }) => {
  await startSeries(ana, './', 'Ana', 'Ben');
  await play(ana, 'c3');
  const first = await send(ana);
  const second = await reply(ben, first, 'b2');
  const tab = await ana.context().newPage();
  await open(tab, second, 2);
  await expect(headline(ana)).toHaveText('Your turn, Ana');
  await play(tab, 'd4');
  await open(tab, second, 3);
  await press(ana, 'Take back');
  await expectPly(tab, 2);
  await play(tab, 'c4');
  const third = await send(tab);
  await expect(headline(ana)).toHaveText('Waiting for Ben');
  await tab.close();

  const fourth = await reply(ben, third, 'c2');
  for (const [link, words, way] of [
    [second, 'This link is old', 'Show the latest'],
    [first, 'This is your own link', 'Show the latest'],
    [edited(fourth, 'c3.b2', 'c3.b3'), 'An earlier move has changed', 'Keep my version'],
    [edited(fourth, '&moves', '&rules=classic&moves'), 'The rules have changed', 'Keep my version'],
    [`${edited(third, '', '')}&end=draw.agreement&you=gold`, /further on/, 'Keep my version'],
  ] as const) {
    await open(ana, link);
    await expect(doubt(ana)).toHaveText(words);
    await press(ana, way);
    await expectPly(ana, 3);
    await expect(headline(ana)).toHaveText('Waiting for Ben');
  }

  // Ben really does change his move, and Ana has answered the first on another device.
  await open(ana, fourth, 4);
  await press(ben, 'More', 'Take back', 'Take back');
  await expectPly(ben, 3);
  await play(ben, 'c5');
  const changed = await send(ben);
  await open(ana, changed);
  await press(ana, 'Go on from this link');
  await expectPieces(ana, 'blue', 'b2 c5');
  await open(ana, edited(changed, '.c5', '.c5.a1'));
  await press(ana, 'Play as Ana');
  await expectPly(ana, 5);
  await expect(headline(ana)).toHaveText('Waiting for Ben');
  await open(ana, edited(changed, '.c5', '.c5.a1.a2.a3.e1'));
  await press(ana, 'Go on from this link');
  await expectPly(ana, 8);

  // Somebody else answers the first link too.
  await open(ana, edited(second, 'o=Ben&moves=c3.b2', 'o=Cara&moves=c3.e5'));
  await press(ana, 'Keep both as separate games');
  await expectPly(ana, 2);
  expect(await storedIn(ana, 'by-link')).toMatchObject([{ opponent: 'Cara' }, { opponent: 'Ben' }]);
});

test('an address bar’s link works, and so do draws, resigning and crossed rematches', async ({
  ana,
  ben,
}) => {
  await startSeries(ana, './', 'Ana', 'Ben');
  await play(ana, 'c3');
  await press(ana, 'More', 'Offer a draw');
  await expect(hint(ana)).toContainText('Your offer');
  await open(ben, ana.url());
  await press(ben, 'Play as Ben');
  await expect(hint(ben)).toContainText('Ana offers a draw');
  await press(ben, 'Agree a draw');
  await open(ana, await send(ben), 1);
  await expect(verdict(ana)).toContainText('Both players agreed');

  for (const page of [ana, ben]) await press(page, 'Play again, Ben starts');
  await expectPly(ben, 0);
  await play(ben, 'a1');
  const [asked, begun] = [await send(ana), await send(ben)];
  await open(ben, asked);
  await expect(doubt(ben)).toHaveText('You both want a rematch');
  await expect(button(ben, 'Go on from this link')).toHaveCount(0);
  await open(ana, edited(begun, 'score=0-0-1', 'score=0-1-0'));
  await expect(doubt(ana)).toHaveText('The score has changed');
  await open(ana, begun, 1);
  await expectPieces(ana, 'blue', 'a1');
  await play(ana, 'c3');
  await press(ana, 'More', 'Resign');
  const result = await send(ana);

  // Ben opens Ana's next game before the link that ended this one.
  await press(ana, 'Play again, Ana starts');
  await expectPly(ana, 0);
  await play(ana, 'e5');
  await open(ben, await send(ana));
  await press(ben, 'Go on from this link');
  await expect(ben.locator('.near .seat-wins')).toHaveText('1');
  await open(ben, result);
  await press(ben, 'Go on from this link');
  await expect(ben.getByRole('dialog')).toContainText('The score would go back to');
  await press(ben, 'Cancel', 'Watch the replay', 'Last move');
  await expect(verdict(ben)).toContainText('Ana resigned');
  expect(await storedIn(ben, 'history')).toMatchObject([{ side: 'o' }, { side: 'x' }]);
  expect(await storedIn(ben, 'by-link')).toMatchObject([{ wins: 1, losses: 0, draws: 1 }]);
});

test('a win that went from the address bar is kept, and a reply may quote it', async ({
  ana,
  ben,
}) => {
  await open(ana, './#/turn?id=abc123&x=Ana&o=Ben&moves=a1.e5.a2.e4.a3.e3', 6);
  await play(ana, 'a4');
  await expect(button(ana, 'Send the result')).toBeVisible();
  await expect(ana).toHaveURL(/a4/);
  const result = ana.url();
  await open(ben, result);
  await press(ben, 'Play as Ben', 'Play again, Ben starts');
  await expectPly(ben, 0);
  await play(ben, 'b2');
  await press(ana, 'More', 'Paste a link');
  await ana.getByRole('textbox').fill(`> ${result} ${await send(ben)}`);
  await press(ana, 'Open the game');
  await expectPly(ana, 1);
  expect(await storedIn(ana, 'history')).toMatchObject([{ side: 'x' }]);
});

test('a browser that took its player for their friend asks who they are', async ({ ana, ben }) => {
  await open(ana, './#/turn?id=abc123&x=Ana&o=Ben&moves=c3', 1);
  await expect(headline(ana)).toHaveText('Your turn, Ben');
  await open(ana, await reply(ben, './#/turn?id=abc123&x=Ana&o=Ben&moves=c3', 'b2'));
  await expect(doubt(ana)).toHaveText('Which player are you?');
  await expectPresentable(ana, 'turn-whose-move');
  await press(ana, 'Play as Ana');
  await expectPly(ana, 2);
  await expect(headline(ana)).toHaveText('Your turn, Ana');
});

test('one’s own link shows the score in the same order twice', async ({ ana }) => {
  await startSeries(ana, './', 'Ana', 'Ben');
  await play(ana, 'c3');
  await open(ana, await send(ana));
  await expect(ana.locator('.link-copies figcaption')).toHaveText([
    /Ana 0 – Ben 0$/,
    /Ana 0 – Ben 0$/,
  ]);
});

test('a player may choose for the other’s piece, and twice in a row', async ({ ana, ben }) => {
  await ana.goto('./#/turn');
  await press(ana, 'The usual rules');
  await ana.getByText('More rules').click();
  await ana.getByLabel('Your opponent for the first, then you').check();
  await press(ana, 'Play with these rules');
  await expect(button(ana, /opponent drops/)).toBeVisible();
  await press(ana, 'Make the first move');
  await expect(hint(ana)).toHaveText('Choose a square for Blue’s piece.');
  await play(ana, 'a1');
  await open(ben, await send(ana), 1);
  await play(ben, 'e5');
  await expect(hint(ben)).toContainText('You again!');
  await expect(button(ben, 'Send')).toBeHidden();
  await play(ben, 'c3');
  await open(ana, await send(ben), 3);
  await expectPieces(ana, 'blue', 'a1 c3');
  await expect(headline(ana)).toHaveText('Your turn');
});
