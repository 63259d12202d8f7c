import { MANY_PHONES } from './support/home';
import { expectPresentable } from './support/looks';
import {
  alternate,
  decodeQr,
  enter,
  expect,
  join,
  notice,
  seat,
  seatPair,
  situation,
  startParty,
  test,
} from './support/room';
import { button, headline, press, verdict } from './support/table';

test('the host locks the party and removes a guest', async ({ phone }) => {
  const [host, ana, ben] = [await phone(), await phone(), await phone()];
  const code = await startParty(host);
  await join(ana, code, 'Ana');
  await press(ana, 'More');
  await expect(ana.getByLabel('Sit out and watch')).toBeVisible();
  await expect(ana.getByLabel('Lock the party')).toBeHidden();
  await press(ana, 'Close');
  await press(host, 'More');
  await host.getByLabel('Lock the party').click();
  await ben.goto(`./r/${code}`);
  await expect(ben.getByText('This party is locked.')).toBeVisible();
  await ana.reload();
  await expect(situation(ana)).toHaveText('You’re in, Ana!');
  await host.getByLabel('Lock the party').click();
  await enter(ben, 'Ben');

  await press(host, 'Close', 'Ben');
  await expectPresentable(host, 'guest-sheet', { mayScroll: true });
  await press(host, 'Remove from the party');
  await expect(host.getByRole('dialog', { name: 'Remove Ben?' })).toContainText('can’t join again');
  await press(host, 'Remove from the party');
  await expect(ben.getByText('The host has removed you')).toBeVisible();
  await ben.reload();
  await expect(ben.getByText('The host has removed you')).toBeVisible();
  await expect(host.locator('.guest')).toHaveText(['Ana']);
});

test('a guest asks for their seat from another browser, and the host gives it back', async ({
  phone,
}) => {
  const { ana, ben, code } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, 'c3');
  const again = await phone();
  await again.goto(`./r/${code}`);
  await press(again, 'I was here before', 'Ben');
  await press(ana, 'Answer', 'No');
  await expect(again.getByText('You didn’t get that seat.')).toBeVisible();

  await press(again, 'I was here before', 'Ben');
  const number = /number: (\d+)/.exec(await again.getByText('Asking the host').innerText())?.[1];
  // The sheet closes by going back, which would cut a reload short.
  await expect(again.getByRole('dialog')).toBeHidden();
  await again.reload();
  await expect(again.getByText(`Tell them your number: ${number}.`)).toBeVisible();
  await expect(notice(ana)).toContainText('Somebody asks for Ben’s seat.');
  await expectPresentable(ana, 'claim-notice');
  await press(ana, 'Answer');
  await expect(ana.getByRole('dialog')).toContainText(`number ${number} says it’s Ben`);
  await press(ana, 'Give the seat');
  await expect(ana.getByText('The browser that has it now loses it')).toBeVisible();
  await press(ana, 'Give the seat');
  await expect(ben.getByLabel('Your name')).toBeVisible();
  await expect(ben.getByText('Your seat has moved to another browser.')).toBeVisible();
  await expect(headline(again)).toHaveText('Your turn, Ben');
  await alternate(again, ana, 'c2');
});

test('the host gives a seat to a guest who has joined anew', async ({ phone }) => {
  const { ana, ben, code } = await seatPair(await phone(), await phone());
  await alternate(ana, ben, 'c3');
  await ben.close();
  await expect(seat(ana, 'Ben')).toContainText('away');
  const again = await join(await phone(), code, 'Ben');
  await press(ana, 'More', 'Lobby and settings', 'Ben away', 'Ben (2)');
  await expect(ana.getByText('Ben (2) leaves the list and carries on as Ben.')).toBeVisible();
  await press(ana, 'Give the seat', 'Back to your game');
  await expect(headline(again)).toHaveText('Your turn, Ben');
  await alternate(again, ana, 'c2');
});

test('a long name keeps its number wherever it is cut', async ({ phone }) => {
  const [host, first, second] = [await phone(), await phone(), await phone()];
  const code = await startParty(host);
  await second.setViewportSize({ width: 320, height: 568 });
  for (const page of [first, second]) await join(page, code, 'W'.repeat(24));
  const drawn = second.locator('.near .seat .tight [data-text]');
  await expect(drawn).toHaveAttribute('data-text', /^W+… \(2\)$/);
  expect(await drawn.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  await alternate(first, second, 'c3');
  await press(first, 'More', 'Resign', 'Resign');
  await expect(second.locator('.verdict h2')).toHaveText('WWW… (2) wins!');
  await expect(host.locator('.table-card small')).toHaveText('WWW… (2) wins!');
  await press(second, 'More', 'Earlier games');
  await expect(second.getByRole('dialog').getByRole('link')).toContainText('WWW… (2) wins!');
});

test('a private QR code makes the host’s phone a host, and a damaged link does not', async ({
  phone,
}) => {
  const [laptop, own, other] = [await phone(), await phone(), await phone()];
  const code = await startParty(laptop);
  await press(laptop, 'I’m playing too');
  await enter(laptop, 'Ana');
  await press(laptop, 'More', 'Host from your phone');
  await expect(laptop.getByRole('img', { name: 'Private QR code' })).toBeHidden();
  await laptop.getByText('Show the private code').click();
  await expectPresentable(laptop, 'host-key', { mayScroll: true });
  const link = await decodeQr(laptop, 'Private QR code');

  await other.goto(`./#/room/${code}`);
  await press(other, 'I was here before', 'Ana');
  await expect(other.getByText('Only a host can give back Ana’s seat.')).toBeVisible();
  await expectPresentable(other, 'claim-needs-host', { mayScroll: true });

  await own.goto(link);
  await expect(own).toHaveURL(new RegExp(`#/room/${code}$`));
  await own.reload();
  await press(own, 'I’m playing too', 'I was here before', 'Ana', 'Take the seat');
  await expect(situation(own)).toHaveText('You’re in, Ana!');
  await press(own, 'More');
  await own.getByLabel('Lock the party').click();
  await expect(laptop.getByText('This party is locked.')).toBeAttached();

  for (const cut of [1, 15]) {
    await other.goto('about:blank');
    await other.goto(link.slice(0, -cut));
    await expect(notice(other)).toHaveText(/That host link is damaged/);
    await expect(other.getByText('Ask the host to unlock it.')).toBeVisible();
  }
  // Nor does a damaged link cost a host the key that they have.
  await own.goto(link.slice(0, -1));
  await expect(own).toHaveURL(new RegExp(`#/room/${code}$`));
  await press(own, 'More');
  await expect(button(own, 'Host from your phone')).toBeVisible();
});

test('a guest stands in for an absent host, but has no power over their game', async ({
  phone,
}) => {
  const { ana: host, ben, code } = await seatPair(await phone(), await phone());
  await alternate(host, ben, 'c3');
  await press(host, 'Home');
  await press(ben, 'More', 'Lobby');
  await expect(ben.getByText('you’re standing in')).toBeVisible({ timeout: 60_000 });
  await expect(ben.locator('.guest')).toHaveText(['Ana away', 'Ben you, standing in']);
  await expect(ben.locator('button.guest')).toHaveText([/^Ben/]);
  await press(ben, 'More');
  const groups = ben
    .locator('.menu-group')
    .filter({ hasText: /^(The party|Guests|Games|Screens)/ });
  await expect(groups.locator('.menu-rows > *')).toHaveText([
    /^Lock the party/,
    'House rules',
    'Clocks',
    'Open the big screen',
  ]);
  const cara = await join(await phone(), code, 'Cara', { watching: true });
  await expect(ben.getByLabel('Lock the party')).toBeHidden();
  await press(cara, 'Lobby', 'More');
  await cara.getByLabel('Lock the party').click();
  await press(
    host,
    ...MANY_PHONES,
    /^Back to party .* 3 guests$/,
    'More',
    'Lobby and settings',
    'More',
  );
  await expect(host.getByLabel('Lock the party')).toBeChecked();
  await expect(cara.getByLabel('Lock the party')).toBeHidden();
  await press(cara, 'Close');
  await expect(cara.getByRole('dialog')).toBeHidden();
  await cara.goBack();

  await press(host, 'Close', 'Ben', 'Remove from the party');
  await expect(host.getByText('They forfeit the game that they’re playing.')).toBeVisible();
  await press(host, 'Remove from the party');
  await expect(verdict(cara)).toHaveText('Ana wins!Ben was removed from the party.');
});

test('a host whose page only this computer can open is told so', async ({ page }) => {
  await startParty(page);
  await expect(page.getByText('Only this computer can open this address.')).toBeVisible();
});

test('the host picks another address for the QR code', async ({ page }) => {
  // A server on loopback has no addresses to offer, so these stand in. Nothing connects to them.
  const addresses = [
    { url: 'http://wifi.test:5544', kind: 'wifi', interface: 'wlan0' },
    { url: 'http://tunnel.test:5544', kind: 'vpn', interface: 'tun0' },
  ];
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    let room = { code: '' };
    const at = (url: string) => ({ join_url: `${url}/r/${room.code}` });
    let seq = 0;
    server.onMessage((text) => {
      const message = JSON.parse(`${text}`);
      if (message.seq) return socket.send(JSON.stringify({ ...message, seq: ++seq }));
      if (message.type !== 'welcome') return socket.send(text);
      room = message.room;
      const you = { ...message.you, addresses };
      socket.send(JSON.stringify({ ...message, room: { ...room, ...at(addresses[0].url) }, you }));
    });
    socket.onMessage((text) => {
      const { id, command } = JSON.parse(`${text}`);
      if (command?.type !== 'set_address') return server.send(text);
      socket.send(JSON.stringify({ type: 'changes', seq: ++seq, room: at(command.url) }));
      socket.send(JSON.stringify({ type: 'answer', id, refusal: null }));
    });
  });
  const code = await startParty(page);
  expect(await decodeQr(page)).toBe(`http://wifi.test:5544/r/${code}`);
  await press(page, 'More', 'Phones can’t connect?');
  await expect(page.getByRole('radio', { name: 'Wi-Fi' })).toBeChecked();
  await page.getByLabel('VPN').click();
  await expectPresentable(page, 'addresses', { mayScroll: true });
  await press(page, 'Close');
  await expect(page.locator('.address')).toHaveText('tunnel.test:5544');
  expect(await decodeQr(page)).toBe(`http://tunnel.test:5544/r/${code}`);
});
