import { ONE_PHONE } from './support/home';
import { expectPresentable } from './support/looks';
import { openModules } from './support/modules';
import {
  chips,
  complaint,
  namesField,
  onPhone,
  openParty,
  paste,
  SIX,
  typeNames,
} from './support/one-phone';
import { button, headline, pageTitle, play, press } from './support/table';
import { expect, test } from './support/test';

declare const client: typeof import('../src/room/names/list');

test('names and two taps reach the first move, and make no room', { tag: '@quick' }, async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.goto('./');
  await press(page, ...ONE_PHONE);
  await expect(namesField(page)).toBeFocused();
  // The last name needs no Enter.
  await page.keyboard.type(SIX.join('\n'));
  await press(page, 'Start');
  await expect(page.getByRole('region', { name: 'Pass the phone to' })).toBeVisible();
  await expect(onPhone(page)).toHaveText(['Ben', 'Ana']);
  await expect(chips(page, 'Up next')).toHaveText(SIX.slice(2));
  await press(page, 'Play');
  await expect(headline(page)).toHaveText('Your turn, Ben');
  await play(page, 'c3');
  expect(asked.filter((url) => url.includes('/api/'))).toEqual([]);
});

test('each format gives its length for the guests and the boards at hand', async ({ page }) => {
  await page.goto('./#/party');
  await expectPresentable(page, 'one-phone-setup-empty', { mayScroll: true });
  await typeNames(page, ...SIX);
  const lengths = page.locator('.formats small');
  await expect(page.getByRole('radio', { name: 'Winner stays on' })).toBeChecked();
  await expect(lengths).toHaveText(['Until you stop', /12 minutes/, /36 minutes/, /22 minutes/]);
  await expectPresentable(page, 'one-phone-setup', { mayScroll: true });
  await press(page, 'One more board', 'One more board');
  await expect(lengths).toHaveText(['Until you stop', / 9 minutes/, /15 minutes/, / 9 minutes/]);
  await expectPresentable(page, 'one-phone-setup-paper', { mayScroll: true });

  await press(page, 'Or print a board.');
  await expect(page.locator('.paper .board').first()).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(chips(page)).toHaveText(SIX);
  await expect(page.locator('output')).toHaveText('2');
});

test('only formats that suit are offered, and the nearest takes the place of one that does not', async ({
  page,
}) => {
  await page.goto('./#/party');
  const formats = page.locator('.formats .choice');
  await typeNames(page, 'Ana', 'Ben');
  await expect(formats).toHaveText([/^Winner stays on Until/]);
  await typeNames(page, 'Cy');
  await expect(formats).toHaveText([/^Winner stays on/, /^Knockout/, /^Round robin/]);
  await typeNames(page, 'Dev', 'Eli');
  await page.getByRole('radio', { name: 'Swiss' }).check();
  await press(page, 'Remove Eli');
  await expect(formats).toHaveCount(3);
  await expect(page.getByRole('radio', { name: 'Round robin' })).toBeChecked();
  await press(page, 'Start');
  await expect(pageTitle(page)).toHaveText(/^Round robin/);
});

test('a name that will not do gets its reason, and the others are kept', async ({ page }) => {
  await page.goto('./#/party');
  await namesField(page).press('Enter');
  await expect(complaint(page)).toHaveText('Type a name first.');
  await typeNames(page, 'Ana');
  await press(page, 'Start');
  await expect(complaint(page)).toHaveText('It takes at least two names.');

  await paste(page, 'Ben\n ANA\n<b>Cy</b>');
  await expect(complaint(page)).toHaveText(
    'ANA is here already. Add an initial to tell them apart.',
  );
  await expect(namesField(page)).toHaveValue('ANA');
  await expect(chips(page)).toHaveText(['Ana', 'Ben', '<b>Cy</b>']);

  await typeNames(page, 'Wolfeschlegelsteinhausenbergerdorff');
  await expect(complaint(page)).toHaveText(/^“Wolfe.*” is too long. Keep it to 24 letters.$/);
  await press(page, 'Start');
  await expect(namesField(page)).toHaveValue('Wolfeschlegelsteinhausenbergerdorff');
  await expectPresentable(page, 'one-phone-setup-refused', { mayScroll: true });

  await typeNames(page, Array.from({ length: 30 }, (_, at) => `Guest ${at}`).join(', '));
  await expect(complaint(page)).toHaveText('That takes at most 32 guests.');
  await expect(chips(page)).toHaveCount(32);
  await expect(namesField(page)).toHaveValue('Guest 29');
  await press(page, 'Remove Ben', 'Start');
  await expect(onPhone(page)).toHaveText(['<b>Cy</b>', 'Ana']);
});

test('the last party’s names are offered again', async ({ page }) => {
  await openParty(page, SIX);
  await press(page, 'End party');
  await expect(page.getByText('Thanks for playing!')).toBeVisible();
  await press(page, 'Home', ...ONE_PHONE);
  await expectPresentable(page, 'one-phone-setup-again', { mayScroll: true });
  await expect(button(page, 'The last party’s results')).toBeVisible();
  await press(page, 'Start');
  await expect(chips(page, 'Up next')).toHaveText(SIX.slice(2));

  await press(page, 'End party', 'Home', ...ONE_PHONE);
  await typeNames(page, 'Gus');
  await press(page, /^The same as last time/);
  await expect(chips(page)).toHaveText(['Gus', ...SIX]);
});

test('lists are read as people write them', async ({ page }) => {
  await openModules(page, 'client', ['room/names/list']);
  const three = ['Ana', 'Ben', 'Cy'];
  const register = ['Ruiz Ana', 'Okoye Ben', 'Li Cy'];
  for (const [text, names] of [
    ['Ana\r\nBen\r\n\r\nCy\r\n', three],
    ['Ana, Ben and Cy', three],
    ['Ana; Ben; Cy;', three],
    ['Ana\tBen\tCy', three],
    ['Ana、Ben，Cy', three],
    ['1. Ana\n2) Ben\n- Cy', three],
    ['\ufeff• Ana\n• Ben\n• Cy', three],
    ['Ana, Ben,\nCy, and Dev', [...three, 'Dev']],
    ['Ruiz\tAna\nOkoye\tBen\nLi\tCy', register],
    ['"Ruiz, Ana"\n"Okoye","Ben"\nLi;Cy;\n,\nDev', [...register, 'Dev']],
    ['Salt and Pepper', ['Salt and Pepper']],
    [' \n, ', []],
  ] as const) {
    expect(await page.evaluate((text) => client.namesIn(text), text), text).toEqual(names);
  }
});
