import { LESSONS, movesOf, sceneOf, TAUGHT } from '../src/room/big-screen/lessons';
import { Guests } from './support/guests';
import { switchLanguage, TRANSLATED } from './support/languages';
import { decodeQr, expect, test } from './support/room';
import { expectShowable, openScreen } from './support/screen';
import { button, press } from './support/table';

const sorted = (squares: string[] = []) => [...squares].sort();

test('every board of the teaching game is so by the engine, under the house rules', async ({
  request,
}) => {
  for (const [goals, lessons] of Object.entries(TAUGHT)) {
    for (const lesson of lessons) {
      const { from, to, goal } = LESSONS[lesson];
      for (let ply = from; ply <= to; ply++) {
        const game = { rules: `${goals},no-center`, moves: movesOf(lesson, ply) };
        const answer = await (await request.post('internal/engine', { data: { game } })).json();
        const [{ view }, { x, o }] = [answer.game, sceneOf(lesson, ply).pieces];
        const won = goal && ply === to ? goal.split(' ') : [];
        expect([view.pieces.x, view.pieces.o, view.goal?.squares].map(sorted), lesson).toEqual(
          [x, o, won].map(sorted),
        );
      }
    }
  }
});

test('the game plays itself through the rules of the room, and starts over', async ({ phone }) => {
  const [guests, tv] = [await Guests.open(await phone(), { waits: true }), await phone()];
  await guests.host({ type: 'set_rules', rules: 'classic' });
  await tv.emulateMedia({ reducedMotion: 'no-preference' });
  await tv.clock.install({ time: 0 });
  await tv.clock.pauseAt(60_000);
  await openScreen(tv, guests);
  await expect(tv.getByText('bigger squares don’t win')).toBeVisible();
  const captions: string[] = [];
  for (let step = 0; step < 100 && captions.length < 5; step++) {
    const caption = await tv.locator('.teaching-game h3').innerText();
    if (caption !== captions.at(-1)) captions.push(caption);
    await tv.clock.runFor(1000);
  }
  expect(captions).toEqual([
    'Drop four pieces each',
    'Then slide, one step',
    'Four in a line wins',
    'So does a small square',
    'Drop four pieces each',
  ]);
});

test('the big screen shows the plan and up to 64 faces, and its host can begin', async ({
  phone,
}) => {
  const guests = await Guests.open(await phone(), { waits: true });
  const tv = await openScreen(await phone(), guests, { asHost: true });
  await expect(button(tv, 'Everybody’s in')).toBeDisabled();
  await expect(tv.locator('.teaching-game figcaption').last()).toHaveText('And a big square too!');
  await guests.join(...Array.from({ length: 64 }, (_, at) => `Guest ${at + 1}`));
  await guests.host(
    { type: 'set_plan', plan: { kind: 'knockout' } },
    { type: 'set_rules', rules: 'tilted,alternate-2,no-center' },
  );
  await expect(tv.locator('.teaching-game figcaption').last()).toHaveText('Even a tilted one');
  await expect(tv.getByText('Coming up: Knockout')).toBeVisible();
  await expect(tv.locator('.arrivals .face')).toHaveCount(64);
  await expectShowable(tv, 'gathering');
  const overfull = () =>
    tv
      .locator('.welcome > *')
      .evaluateAll((all) => all.filter((it) => it.scrollHeight > it.clientHeight + 4).length);
  for (const tag of [...TRANSLATED, 'en']) {
    await switchLanguage(tv, tag);
    await expect.poll(overfull, tag).toBe(0);
  }
  expect(await decodeQr(tv)).toContain(guests.code);
  await press(tv, 'Everybody’s in');
  await expect(tv.locator('.welcome')).toBeHidden();
});
