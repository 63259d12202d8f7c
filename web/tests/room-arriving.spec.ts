import { MANY_PHONES } from './support/home';
import { expectPresentable } from './support/looks';
import {
  alternate,
  decodeQr,
  enter,
  expect,
  join,
  notice,
  originOf,
  seat,
  seatPair,
  situation,
  startParty,
  test,
} from './support/room';
import { button, expectPieces, headline, pageTitle, press, verdict } from './support/table';

test('a guest goes from the scan to a seat with a name and one tap', async ({
  ownServer,
  phone,
  page: laptop,
}) => {
  await ownServer.start();
  await ownServer.kill();
  await ownServer.start('--public-url', originOf(ownServer));
  await laptop.goto(ownServer.url);
  await press(laptop, ...MANY_PHONES);
  const code = await laptop.locator('.room-code').innerText();
  await press(laptop, 'Phones can’t connect?');
  await expect(laptop.getByRole('dialog')).toContainText('the same Wi-Fi');
  await press(laptop, 'Close');
  await expect(laptop.locator('.address')).toHaveText(`party.test:${ownServer.port}`);
  await expectPresentable(laptop, 'lobby-empty', { mayScroll: true });

  const link = await decodeQr(laptop);
  expect(link).toBe(`${originOf(ownServer)}/r/${code}`);
  const [ana, ben] = [await phone(ownServer), await phone(ownServer)];
  await ana.goto(link);
  expect(
    await ana.evaluate(() => [isSecureContext, 'randomUUID' in crypto, 'clipboard' in navigator]),
  ).toEqual([false, false, false]);
  await expect(ana.getByLabel('Your name')).toBeFocused();
  await expectPresentable(ana, 'door');
  await enter(ana, 'Ana');
  await expect(situation(ana)).toHaveText('You’re in, Ana!');

  await ben.goto(link);
  await expect(ben.getByText('Ana is here.')).toBeVisible();
  await ben.keyboard.type('Ben');
  await press(ben, 'Join');
  await press(laptop, 'Everybody’s in');
  await alternate(ana, ben, 'c3 c2');

  // The laptop keeps the way in up for those still to come, and can watch.
  expect(await decodeQr(laptop)).toBe(link);
  await press(laptop, /^Watch Ana and Ben/);
  await expect(headline(laptop)).toHaveText('Ana’s turn');
  await expectPieces(laptop, 'blue', 'c2');
});

test('a code is read as people type it, and the name is remembered', async ({ phone }) => {
  const [host, ana] = [await phone(), await phone()];
  const first = await startParty(host);
  await ana.goto('./');
  await press(ana, 'Join with a code');
  const mistakes = [
    ['BCD', 'A code has five letters.'],
    ['bcdfa', 'No code has A in it. Have another look.'],
    ['BCDFH or KZRMT', 'That has more than one code. Is it BCDFH or KZRMT?'],
    ['BBBBB', 'No game has that code. Check it with whoever gave it to you.'],
  ];
  for (const [typed, words] of mistakes) {
    await ana.getByRole('textbox').fill(typed);
    await ana.keyboard.press('Enter');
    await expect(ana.locator('.complaint')).toHaveText(words);
  }
  await expectPresentable(ana, 'join');
  await ana.getByRole('textbox').fill(`Code: ${first.toLowerCase()}, see you!`);
  await press(ana, 'Find the game');
  await enter(ana, 'Ana');

  await press(host, 'Home', ...MANY_PHONES);
  await expect(button(host, `Back to party ${first} · 1 guest`)).toBeVisible();
  await expectPresentable(host, 'host-again');
  await press(host, 'Start a new party');
  const second = await host.locator('.room-code').innerText();
  expect(second).not.toBe(first);
  await ana.goto(`./#/room/${[...second.toLowerCase()].join(' ')}`);
  await press(ana, 'Join');
  await expect(situation(ana)).toHaveText('You’re in, Ana!');
});

for (const [link, reason] of [
  ['r/BBBBB', 'Check the code with whoever gave it to you.'],
  ['r/nonsense', 'There’s no clear code in that.'],
  ['#/room', 'A code has five letters.'],
  ['#/screen/%E0%A4%A', 'No code has A in it.'],
]) {
  test(`the link ${link} says that there is no such game, and leads on`, async ({ phone }) => {
    const page = await phone();
    await page.goto(`./${link}`);
    await expect(pageTitle(page)).toHaveText('There’s no such game');
    await expect(page.getByText(reason)).toBeVisible();
    await press(page, 'Enter a code');
    await expect(page.getByRole('textbox')).toBeFocused();
  });
}

test('a name that will not do is refused with the reason', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await guest.goto(`./r/${await startParty(host)}`);
  for (const [name, words] of [
    ['   ', /^Type a name first/],
    ['名'.repeat(5000), /^That name is too long. Keep it to \d+ letters/],
  ] as const) {
    await guest.getByLabel('Your name').fill(name);
    await press(guest, 'Join');
    await expect(guest.locator('.complaint')).toHaveText(words);
  }
  await enter(guest, 'Ana');
});

test('names with markup or in any script stay text, and namesakes are told apart', async ({
  phone,
}) => {
  const markup = '<img src=x>&amp;{name}';
  const [host, first, second, third] = [await phone(), await phone(), await phone(), await phone()];
  const code = await startParty(host);
  await join(first, code, markup);
  await join(second, code, markup);
  await join(third, code, 'ليلى 👩‍👩‍👧 美咲', { watching: true });
  await expect(seat(third, markup)).toBeVisible();
  await expect(seat(third, `${markup} (2)`)).toBeVisible();
  await expect(host.locator('.guest .name')).toHaveText([
    markup,
    `${markup} (2)`,
    'ليلى 👩‍👩‍👧 美咲',
  ]);
  await alternate(first, second, 'a1');
  await expect(headline(first)).toHaveText('<img sr… (2)’s turn');
  await expectPresentable(host, 'lobby-names', { mayScroll: true });
  await press(first, 'More', 'Resign', 'Resign');
  await expect(verdict(third)).toContainText('<img sr… (2) wins!');
  await expectPresentable(second, 'over-names');
  for (const page of [host, first, second, third]) await expect(page.locator('img')).toHaveCount(0);
});

test('a full party says so, and opens when somebody leaves', async ({ ownServer, phone }) => {
  await ownServer.start('--max-guests', '2');
  const { ana, ben, code } = await seatPair(await phone(ownServer), await phone(ownServer));
  const cara = await phone(ownServer);
  await cara.goto(`./r/${code}`);
  await expect(cara.getByText('This party is full, with 2 guests.')).toBeVisible();
  await alternate(ana, ben, 'c3 c2');
  await press(ben, 'More', 'Lobby', 'More', 'Leave the party', 'Leave the party');
  await expect(button(ben, 'Join with a code')).toBeVisible();
  await expect(verdict(ana)).toHaveText('Ana wins!Ben left the game.');
  await expect(button(ana, 'Invite somebody to play')).toBeVisible();
  await enter(cara, 'Cara');
  await press(ana, 'Play Cara');
  await expect(seat(cara, 'Ana')).toBeVisible();
  await expect(seat(ana, 'Cara')).toBeVisible();
});

test('a party cannot start while the server is down, and can once it is back', async ({
  ownServer,
  phone,
}) => {
  await ownServer.start();
  const host = await phone(ownServer);
  await host.route(
    '**/api/rooms?*',
    async (route) => {
      await ownServer.kill();
      await route.continue();
    },
    { times: 1 },
  );
  await host.goto('./#/host');
  await expect(host.getByText('Can’t reach the server.')).toBeVisible();
  await ownServer.start();
  await press(host, 'Try again');
  await expect(host.getByText('Nobody has joined yet.')).toBeVisible();
  await expect(notice(host)).toHaveCount(0);
});
