import { SIX } from '../tests/support/one-phone';
import { button, expectPly } from './support/table';
import { expect, test } from './support/test';

test('a board that follows a scrolled page takes taps where they seem to land', async ({
  launch,
}) => {
  const phone = await launch('phone');
  await phone.goto('#/party');
  for (const name of SIX) {
    await phone.submit('textarea', name);
    await phone.shows('.chips', name);
  }
  await phone.tap('input[type=radio]:not(:checked)');
  await phone.tap(button('Start'));
  await phone.shows('.phone-card');
  await phone.evaluate(() => scrollTo(0, 120));
  await expect.poll(() => phone.evaluate(() => scrollY)).toBeGreaterThan(0);
  await phone.tap(button('Play'));
  await expectPly(phone, 0);
  expect(await phone.evaluate(() => scrollY)).toBe(0);
});
