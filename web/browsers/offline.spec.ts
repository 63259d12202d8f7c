import { WON_BY } from '../tests/support/guests';
import { attempt, button, expectPly, piecesOf, play } from './support/table';
import { expect, test } from './support/test';

test('with its host gone, the site starts, resumes a game and plays Wasabi', async ({
  launch,
  host,
}) => {
  const phone = await launch('phone');
  await phone.goto(host.url);
  await phone.tap('.home-play');
  await play([phone], 'c3');
  const state = () => phone.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state).toBe('activated');

  await host.stop();
  await expect(fetch(host.url)).rejects.toThrow();
  await phone.reload();
  await expectPly(phone, 1);
  await attempt(phone, 'b2');
  await expectPly(phone, 2);

  // The page has not loaded this screen's code before.
  await phone.goto(`${host.url}#/bot?level=wasabi&side=o`);
  await expectPly(phone, 1);
  await expect.poll(() => piecesOf(phone, 'blue')).toBe('c3');
});

test('with its host gone, the site runs a party on one phone', async ({ launch, host }) => {
  const phone = await launch('phone');
  await phone.goto(host.url);
  const state = () => phone.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state).toBe('activated');
  await host.stop();

  await phone.tap('.home-tile.for-party');
  for (const name of ['Ana', 'Ben', 'Chloé']) {
    await phone.submit('textarea', name);
    await phone.shows('.chips', name);
  }
  await phone.tap(button('Start'));
  await phone.tap(button('Play'));
  await play([phone], WON_BY.o);
  await phone.tap(button('Next'));
  await phone.shows('.phone-card', 'Chloé');
  await phone.reload();
  await phone.tap(button('End party'));
  await phone.shows('.celebration', 'Ana wins the party!');
});
