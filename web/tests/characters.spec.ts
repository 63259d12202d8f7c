import { Guests } from './support/guests';
import { ONE_PHONE } from './support/home';
import { expectPresentable } from './support/looks';
import { onPhone, openParty } from './support/one-phone';
import { expect, join, test } from './support/room';
import { button, press } from './support/table';

test('the picker has every free character, each with a name and a look of its own', async ({
  page,
}) => {
  await openParty(page, ['Ana', 'Ben']);
  await expect(onPhone(page)).toHaveText(['Ben', 'Ana']);
  await press(page, 'Change Ana’s character');
  const offered = page.getByRole('dialog').locator('.characters button');
  await expect(offered).toHaveCount(63);
  await expect(button(page, 'Avocado')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Chili')).toHaveCount(0);
  const told = await offered.evaluateAll((all) => ({
    names: new Set(all.map((it) => it.getAttribute('aria-label'))).size,
    // Their shapes differ, and not only their colors.
    shapes: new Set(
      all.map((it) =>
        [...it.querySelectorAll('path')].map((path) => path.getAttribute('d')).join(),
      ),
    ).size,
  }));
  expect(told).toEqual({ names: 63, shapes: 63 });
  const [first, second] = await Promise.all(
    [0, 1].map((at) => offered.nth(at).locator('.face').boundingBox()),
  );
  expect(first?.width).toBeLessThan((second?.x ?? 0) - (first?.x ?? 0));
  await expectPresentable(page, 'characters', { mayScroll: true });

  const moving = () =>
    button(page, 'Avocado').evaluate(
      (it) => getComputedStyle(it.querySelector('.face-moves') ?? it).animationName,
    );
  expect(await moving()).toBe('none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await moving()).toBe('face-hop');

  await press(page, 'Taco in a sombrero');
  const ana = button(page, 'Change Ana’s character').locator('.face');
  await expect(ana).toHaveAttribute('data-character', '19');
  await press(page, 'End party', 'Home', ...ONE_PHONE, /^The same as last time/);
  await expect(button(page, 'Remove Ana').locator('.face')).toHaveAttribute('data-character', '19');
});

test('a character that somebody takes first fades, and moves no other', async ({ page, phone }) => {
  const guests = await Guests.gather(page);
  const [ben, cy] = await guests.join('Ben', 'Cy');
  await guests.start({ kind: 'winner_stays' });
  const ana = await join(await phone(), guests.code, 'Ana');
  await ana.goto(`./#/room/${guests.code}/lobby`);
  await press(ana, 'More', /character/);
  const before = await button(ana, 'Cookie').boundingBox();
  await guests.send([ben, { type: 'set_character', guest: ben, character: 8 }]);
  await expect(button(ana, 'Lime')).toBeDisabled();
  expect(await button(ana, 'Cookie').boundingBox()).toEqual(before);
  await press(ana, 'Cookie');
  await expect(ana.getByRole('dialog')).toBeHidden();
  const { room } = await guests.look();
  expect(room.guests.filter(({ id }) => id !== cy).map((it) => it.character)).toEqual([8, 11]);
});
