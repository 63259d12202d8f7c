import type { Page } from '@playwright/test';
import { Guests } from './support/guests';
import { expectPresentable } from './support/looks';
import { onPhone, openParty } from './support/one-phone';
import { expect, test } from './support/room';
import { caption, openScreen } from './support/screen';
import { button, play, press } from './support/table';

/** X finds a narrow path at ply 5, o blocks a big square at 14, x errs at 17, and o wins by 4×4. */
const GAME =
  'b4 c3 c4 d4 b2 d3 b3 b5 b2-c2 b5-a4 b4-b5 d3-d2 c2-d3 d4-d5 b3-b4 c3-b2 b4-c3 a4-a5 b5-c5';
const LAST_MOVE = 'b2-a2';

const story = (page: Page) => page.getByRole('dialog', { name: 'Where it turned' });
const replay = (page: Page) => story(page).locator('.turning-point');

test('a phone keeps silent during a game, and then replays where it turned', async ({ page }) => {
  const asked: { ending?: object }[] = [];
  page.on('request', (request) => {
    const question = request.url().endsWith('internal/engine') && request.postDataJSON().commentary;
    if (question) asked.push(question);
  });
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openParty(page, ['Ana', 'Maximiliana', 'Chloé']);
  const [starter, winner] = await onPhone(page).allInnerTexts();
  await press(page, 'Play');
  await play(page, GAME);
  await expect(button(page, /Where it turned/)).toHaveCount(0);
  await play(page, LAST_MOVE);
  await expect(button(page, /Where it turned/)).toContainText(`${winner} had a big square`);
  expect(asked.filter(({ ending }) => !ending)).toEqual([]);

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await press(page, /Where it turned/);
  await expect(replay(page)).toHaveAttribute('data-ply', '16');
  await page.clock.runFor(1200);
  await expect(story(page)).toContainText(`${winner} could force a win from here`);
  await expect(replay(page).locator('.arrow')).toHaveAttribute('data-squares', 'b4 c3');
  await expect(story(page).locator('.force-bars > div')).toHaveCount(20);
  await expect(story(page).locator('.force-bars > .ahead')).toHaveCount(3);
  await page.clock.resume();
  await expect(replay(page).locator('.outline.good')).toBeVisible({ timeout: 15_000 });
  await expect(story(page).locator('.force-names bdi')).toHaveText([winner, starter]);
  await expect(story(page).getByRole('listitem')).toHaveText([
    new RegExp(starter),
    new RegExp(winner),
    /big square/,
  ]);
  await expectPresentable(page, 'game-story', { mayScroll: true });

  await press(page, 'Close');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await press(page, /Where it turned/);
  await expect(replay(page)).toHaveAttribute('data-ply', '20');
});

test('a remark stays its time whoever can now win, unless its move is taken back', async ({
  phone,
}) => {
  // O can win in two after ply 9 and lets it go. Ply 11 gives o a forced win again.
  const moves = 'b2 d4 b1 c4 b4 b3 a2 d3 b2-c3 b3-b2 b1-a1';
  const [guests, tv] = [await Guests.gather(await phone()), await phone()];
  await guests.join('Ana', 'Ben');
  await tv.clock.install();
  await openScreen(tv, guests);
  const [table] = (await guests.look()).tables;
  const remark = caption(tv).locator('.remark');
  const stirred = tv.locator('.player > .face:not([data-mood=smile])');
  const playTo = async (from: number, to: number) => {
    const answer = tv.waitForResponse(
      (it) =>
        it.url().endsWith('internal/engine') &&
        it.request().postDataJSON().commentary?.game.moves.length === to,
    );
    await guests.play(table, moves, from, to);
    await (await answer).finished();
  };
  const expectForcedWin = async () => {
    const { rules, position } = (await guests.look()).tables[0].view;
    const query = `api/analyze?${new URLSearchParams({ rules, position })}`;
    const { value } = await tv.evaluate((url) => fetch(url).then((it) => it.json()), query);
    expect(value.result).toBe('win');
  };

  await playTo(0, 9);
  await tv.clock.pauseAt(await tv.evaluate(() => Date.now() + 5000));
  await expectForcedWin();
  await expect(remark.or(stirred)).toHaveCount(0);

  await playTo(9, 10);
  await expect(remark).toContainText(/win|won/);
  const takeBack = { at: { ...table.at, ply: 10 }, kind: 'take_back' } as const;
  await guests.send(
    [table.players.o, { type: 'offer', ...takeBack }],
    [table.players.x, { type: 'accept', ...takeBack }],
  );
  await expect(remark.or(stirred)).toHaveCount(0);

  const [again] = (await guests.look()).tables;
  await guests.play(again, moves, 9, 10);
  await expect(remark).toBeVisible();
  await guests.play(again, moves, 10);
  await expect(tv.locator('.featured [data-piece=a1]')).toBeVisible();
  await expectForcedWin();
  await tv.clock.runFor(4400);
  await expect(remark.or(stirred)).toHaveCount(3);
  await tv.clock.runFor(200);
  await expect(remark.or(stirred)).toHaveCount(0);
});
