import { PLAY } from './support/home';
import {
  attempt,
  button,
  expectPieces,
  expectPly,
  headline,
  openSeries,
  openWithStorage,
  pageTitle,
  play,
  press,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

const DAMAGED_LINKS = [
  ['#/nowhere', 'There is no such page'],
  ['#/%E0%A4%A', 'There is no such page'],
  ['#/constructor', 'There is no such page'],
  ['#/replay', 'Part of it is missing'],
  ['#/replay?moves=c3&end=1-', 'Part of it is missing'],
  ['#/replay?moves=c3&start=xx', 'Part of it is missing'],
  ['#/replay?rules=tost&moves=c3', 'Its house rules aren’t ones that Tostadas knows.'],
  ['#/replay?moves=%00%FF', 'The move “\0\ufffd” can’t be played.'],
  ['#/replay?moves=c3.c2.<b>nonsense-without-end', 'The move “<b>nonsense…” can’t be played.'],
];

for (const [link, words] of DAMAGED_LINKS) {
  test(`the damaged link ${link} says so and leads home`, async ({ page }) => {
    await page.goto(`./${link}`);
    await expect(pageTitle(page)).toHaveText('This link is damaged');
    await expect(page.getByText(words)).toBeVisible();
    await press(page, 'Home', PLAY);
    await expectPly(page, 0);
  });
}

test('a link cut short in a move replays the moves before it', async ({ page }) => {
  await page.goto('./#/replay?moves=c3.c2.b');
  await press(page, 'Keep the moves before it');
  await expect(headline(page)).toHaveText('Move 1 of 1');
});

for (const [end, words] of [
  ['0-1', 'Blue wins!'],
  ['draw.limit', 'It’s a drawThe game reached its limit.'],
  ['0-1.abandoned', 'Blue wins!Gold left the game.'],
  ['draw.abandoned', 'No resultThe game was left unfinished.'],
]) {
  test(`a game that ends ${end} says no more than is known`, async ({ page }) => {
    await page.goto(`./#/replay?moves=&end=${end}`);
    await expect(verdict(page)).toHaveText(words);
  });
}

for (const cause of ['time', 'resignation']) {
  test(`a draw by ${cause} blames nobody`, async ({ page }) => {
    await page.goto(`./#/replay?moves=c3&end=draw.${cause}`);
    await expect(verdict(page)).toHaveText('It’s a draw');
  });
}

for (const text of ['{"version":1,"rul', 'null', '[]', '{"version":1,"moves":7}']) {
  test(`damaged storage, ${text}, is set aside with a message`, async ({ page }) => {
    await openWithStorage(page, '#/play', { 'tostadas:series': text });
    await expect(page.getByRole('alert')).toContainText('was damaged');
    await press(page, 'OK');
    await play(page, 'c3');
    expect(await page.evaluate(() => localStorage['tostadas:series:damaged'])).toBe(text);
  });
}

test('storage from a newer release is left as it is', async ({ page }) => {
  const text = '{"version":99,"future":true}';
  await openWithStorage(page, '#/play', { 'tostadas:series': text });
  await expect(page.getByRole('alert')).toContainText('from a newer Tostadas');
  await play(page, 'c3');
  expect(await page.evaluate(() => localStorage['tostadas:series'])).toBe(text);
});

test('a saved game with an impossible move goes on from before it', async ({ page }) => {
  await openSeries(page, 'c3 c2 c3 b2');
  await expect(page.getByText('The move “c3” can’t be played.')).toBeVisible();
  await press(page, 'Keep the moves before it');
  await expectPly(page, 2);
});

test('a saved game with unknown rules gives way to a new one', async ({ page }) => {
  await openSeries(page, 'c3', { rules: 'spicy' });
  await expect(pageTitle(page)).toHaveText('The saved game is damaged');
  await press(page, 'New game');
  await expectPly(page, 0);
});

test('a browser that blocks storage still plays, and is told', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await page.goto('./#/play');
  await expect(page.getByRole('alert')).toContainText('isn’t saving');
  await play(page, 'c3 c2');
});

test('the page says when the server is gone, keeps the game and carries on', async ({
  page,
  ownServer,
}) => {
  await ownServer.start();
  await page.goto(`${ownServer.url}#/play`);
  await play(page, 'c3 c2');
  await ownServer.kill();

  await attempt(page, 'b2');
  await expect(page.getByRole('alert')).toContainText('Can’t reach the Tostadas server');
  await expect(headline(page)).toHaveText('Waiting for the server…');
  await expectPieces(page, 'gold', 'b2 c3');

  await ownServer.start();
  await expectPly(page, 3);
  await expect(page.getByRole('alert')).toBeEmpty();
  await play(page, 'c4');
  await expect(button(page, 'Take back')).toBeVisible();
});

test('a game opened while the server is gone appears when it is back', async ({
  page,
  ownServer,
}) => {
  await ownServer.start();
  await page.goto(ownServer.url);
  await ownServer.kill();
  await press(page, PLAY);
  await expect(page.getByRole('alert')).toContainText('Can’t reach the Tostadas server');
  await expect(button(page, 'Home')).toBeVisible();
  await ownServer.start();
  await expectPly(page, 0);
});
