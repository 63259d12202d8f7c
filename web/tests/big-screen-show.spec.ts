import type { Page } from '@playwright/test';
import { GLANCE_MS, REPLAY_MS, RESULT_MS } from '../src/room/big-screen/director/direct';
import { Guests, WON_BY } from './support/guests';
import { lookOutFor } from './support/party';
import { expect, test } from './support/room';
import {
  caption,
  FULL_HD,
  featured,
  holdTime,
  leaders,
  openScreen,
  wanted,
} from './support/screen';

const moods = (tv: Page) =>
  tv.locator('.player > .face').evaluateAll((all) => all.map((it) => it.dataset.mood).sort());

/** Gives every place and size that the large board has had since. */
async function watchBoard(tv: Page) {
  const boxes = await tv.evaluateHandle(() => {
    const boxes = new Set<string>();
    const look = () => {
      const box = document.querySelector('.featured .board')?.getBoundingClientRect();
      boxes.add(JSON.stringify(box));
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    return boxes;
  });
  return () => boxes.evaluate((boxes) => [...boxes]);
}

test('a game goes from its call to its replay on one large board that never moves', {
  tag: '@quick',
}, async ({ phone }) => {
  const [guests, tv] = [await Guests.gather(await phone()), await phone()];
  const names = ['Ana', 'Ben', 'Chloé'];
  const ids = await guests.join(...names);
  const pass = await holdTime(tv);
  await openScreen(tv, guests);
  await tv.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(wanted(tv)).toHaveCount(2);
  for (const size of [FULL_HD, { width: 1280, height: 720 }]) {
    await tv.setViewportSize(size);
    const height = async () => (await featured(tv).locator('.board').boundingBox())?.height ?? 0;
    await expect.poll(height).toBeLessThan(size.height);
    await expect.poll(height).toBeGreaterThanOrEqual(0.65 * size.height);
  }
  const places = await watchBoard(tv);
  const [table] = await guests.called();
  const starter = names[ids.indexOf(table.players.x)];

  await guests.ready(table);
  await guests.send([ids[2], { type: 'pick', game: table.at.game, side: 'x' }]);
  await expect(featured(tv)).toContainText(`1 pick for ${starter}`);
  const sawBalloon = await lookOutFor(tv, '.balloons span', '🔥Chloé');
  await guests.send([ids[2], { type: 'react', reaction: 'fire' }]);
  await sawBalloon();

  // One move from a win, nothing gives it away.
  await guests.play(table, WON_BY.x, 0, 6);
  await expect(featured(tv).locator('[data-piece]')).toHaveCount(6);
  await expect(caption(tv)).toHaveText(`${starter}’s turn`);
  expect(await moods(tv)).toEqual(['smile', 'smile']);

  const sawVerdict = await lookOutFor(tv, '.caption', `${starter} wins!A 3×3 square, in 4 moves.`);
  await guests.play(table, WON_BY.x, 6);
  await sawVerdict();
  await expect(tv.locator('.featured .confetti')).toBeAttached();
  await expect(featured(tv).locator('.drawings .good')).toBeVisible();
  await expect(leaders(tv)).toHaveText([`1 ${starter} 1`]);
  await expect(caption(tv).locator('.remark')).toBeVisible();
  expect(await moods(tv)).toContain('joy');

  // The table calls its next pair, and the screen holds on to the game that is over.
  const [next] = await guests.called();
  await pass(RESULT_MS);
  await expect(featured(tv, table.at.game).locator('.turning-point')).toBeVisible();
  await expect(tv.locator('.force-graph [role=img]')).toHaveAccessibleName(RegExp(starter));
  await expect(tv.locator('.wings .wanted li')).toHaveCount(2);
  await expect(tv.locator('.turning-point')).toHaveAttribute('data-ply', '7');
  await pass(REPLAY_MS);
  await expect(featured(tv, next.at.game)).toHaveAttribute('data-act', 'before');
  expect(await places()).toHaveLength(1);
});

test('a win that was missed is remarked on, and the faces react', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.join('Ana', 'Ben');
  const tv = await openScreen(await phone(), guests);
  const [table] = (await guests.look()).tables;
  await expect(featured(tv)).toBeVisible();
  const [sawRemark, sawFace] = [
    await lookOutFor(tv, '.caption .remark'),
    await lookOutFor(tv, '.player > .face:not([data-mood=smile])'),
  ];
  await guests.play(table, 'b2 b4 c4 c3 d3 b5');
  await sawRemark();
  await sawFace();
});

test('of 32 tables it shows the one that plays, stays with it, and mentions a win elsewhere', async ({
  phone,
}) => {
  const [guests, tv] = [await Guests.gather(await phone()), await phone()];
  const ids = await guests.join(...Array.from({ length: 64 }, (_, at) => `Guest ${at + 1}`));
  const pass = await holdTime(tv);
  await openScreen(tv, guests);
  await guests.start({ kind: 'swiss' });
  const tables = await guests.called();
  await expect(featured(tv, tables[0].at.game)).toBeVisible();
  const [won, shown] = tables.slice(-2);
  await guests.ready(shown);
  await pass(GLANCE_MS);
  await expect(featured(tv, shown.at.game)).toHaveAttribute('data-act', 'live');

  await guests.ready(...tables.slice(0, -1));
  await expect(tv.locator('.glimpses h2')).toHaveText('31 other tables');
  await expect(tv.locator('.glimpses li')).toHaveCount(3);
  await guests.play(won, WON_BY.o);
  const winner = `Guest ${ids.indexOf(won.players.o) + 1}`;
  await expect(tv.locator('.mention')).toHaveText(`${winner} wins!`);
  await expect(leaders(tv)).toHaveText([`1 ${winner} 2`]);
  await expect(featured(tv, shown.at.game)).toBeVisible();
});
