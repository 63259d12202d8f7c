// A game keeps its names, pieces, rules and result through every link, record and screen.

import { readFileSync } from 'node:fs';
import type { Played } from '../src/game/record/played';
import { openModules } from './support/modules';
import {
  button,
  expectPieces,
  expectPly,
  openSeries,
  pageTitle,
  press,
  verdict,
} from './support/table';
import { expect, test } from './support/test';

type Client = typeof import('../src/base/link') &
  typeof import('../src/game/record/links') &
  typeof import('../src/game/record/played') &
  typeof import('../src/game/rules/house-rules') &
  typeof import('../src/learn/analysis/study');
// biome-ignore lint/suspicious/noExplicitAny: any request's JSON
type Engine = (request: object) => Promise<any>;

/** Runs in the page. Plays two seeded games under each rule set, and sends each on every trip. */
async function travel() {
  const { client, engine } = window as unknown as { client: Client; engine: Engine };
  let state = 7;
  function anyOf<T>(items: readonly T[]): T {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)] as T;
  }
  const NAMES = [
    '',
    '',
    'Gold',
    'Blue',
    'Zoë & 明',
    '"A\\]',
    'J.R.',
    'c3 1-0',
    'a=b?c#d%2C',
    '🌮)',
  ];
  const SQUARES = [...'bcd'].flatMap((file) => [...'234'].map((rank) => file + rank));
  const [x, o, draw] = [
    { result: 'win', winner: 'x' },
    { result: 'win', winner: 'o' },
    { result: 'draw' },
  ] as const;
  const CALLS: Played['ending'][] = [
    null,
    ...([null, 'agreement', 'limit', 'abandoned'] as const).map((termination) => ({
      outcome: draw,
      termination,
    })),
    ...([null, 'resignation', 'time', 'abandoned'] as const).flatMap((termination) =>
      [x, o].map((outcome) => ({ outcome, termination })),
    ),
  ];

  async function anyGame(rules: string): Promise<Played> {
    const start = anyOf([undefined, undefined, 'x..../...../...../...../..... o']);
    const drops = [...new Set(Array.from({ length: anyOf([0, 4, 30, 30]) }, () => anyOf(SQUARES)))];
    const tried = { rules, start, moves: drops };
    const game = { ...tried, moves: drops.slice(0, (await engine({ game: tried })).error?.ply) };
    let { view } = (await engine({ game })).game;
    for (let more = anyOf([0, 1, 3]); more > 0 && !view.outcome; more--) {
      game.moves.push(anyOf(view.legal));
      view = (await engine({ game })).game.view;
    }
    const names = { x: anyOf(NAMES), o: anyOf(NAMES) };
    const played = client.playedBy(game, names, anyOf(['gold', 'blue'] as const));
    return client.judged({ ...played, ending: anyOf(CALLS) }, view);
  }

  const opened = (link: string) =>
    client.readLink(new URL(link + anyOf(['', '.', ')', '。']), location.href).hash.slice(1)).query;
  async function pasted(content: string) {
    const [found] = (await engine({ read: { rules: 'tilted,alternate', content } })).read;
    return found.kind === 'game' ? client.fromRecord(found) : found;
  }

  const trips = [];
  for (const goals of client.GOALS) {
    for (const drops of client.DROPS) {
      for (const noCenter of [false, true, false, true]) {
        const played = await anyGame(client.rulesFrom({ goals, drops, noCenter }));
        const record = (await engine({ write_record: client.toRecord(played) })).write_record;
        const arrivals = {
          replay: client.fromQuery(opened(client.replayLink(played))),
          review: client.fromQuery(opened(client.reviewLink(played))),
          analysis: client.studyIn(opened(client.analysisLink(played, 1)))?.played,
          record: await pasted(record),
          pastedLink: await pasted(`Look: ${location.href}${client.replayLink(played)}`),
        };
        trips.push({ played, arrivals });
      }
    }
  }
  return trips;
}

test('any game survives each link and its record', async ({ page, request }) => {
  const engine: Engine = async (data) => (await request.post('internal/engine', { data })).json();
  await page.exposeFunction('engine', engine);
  await openModules(page, 'client', [
    'base/link',
    'game/record/links',
    'game/record/played',
    'game/rules/house-rules',
    'learn/analysis/study',
  ]);
  const trips = await page.evaluate(travel);
  for (const { played, arrivals } of trips) {
    for (const [way, arrived] of Object.entries(arrivals)) expect(arrived, way).toEqual(played);
  }
  const causes = new Set(trips.map(({ played }) => `${played.ending?.termination}`));
  expect([...causes].sort().join(' ')).toBe(
    'abandoned agreement goal limit null resignation time undefined',
  );
});

test('a game that Blue started keeps its winner from record to analysis, review and bot', async ({
  page,
}) => {
  await openSeries(page, 'a1 c3 e1 c2 a5 b3 e5', {
    starter: 'blue',
    names: { gold: 'Ana', blue: '' },
  });
  await expect(verdict(page)).toContainText('Blue wins!');
  await press(page, 'Share');
  await expect(button(page, 'Save as a file')).toBeEnabled();
  const download = page.waitForEvent('download');
  await press(page, 'Save as a file');
  const record = readFileSync(await (await download).path(), 'utf8');

  await page.goto('./#/analysis');
  await press(page, 'More', 'Paste a game');
  await page.getByRole('textbox').fill(record);
  await press(page, 'Analyze');
  await expect(page.locator('.far h2')).toHaveText('Blue has won');
  await expectPieces(page, 'blue', 'a1 a5 e1 e5');

  await press(page, 'More', 'Where did it turn?');
  await expect(page.getByRole('main')).toContainText('Ana');
  await press(page, 'Analyze', 'Last move', 'Previous move');
  await expectPly(page, 6);
  await expect(page.getByText('▲ is a win for Ana and ● for Blue')).toBeVisible();
  await press(page, 'More', 'Play on against a bot');
  await expect(page.locator('.near .seat')).toHaveAttribute('data-look', 'blue');
  await expectPieces(page, 'blue', 'a1 a5 e1');
});

test('a pasted game keeps its resignation, and one with no rules takes the board’s', async ({
  page,
}) => {
  async function paste(text: string) {
    await press(page, 'More', 'Paste a game');
    await page.getByRole('textbox').fill(text);
    await press(page, 'Analyze');
  }
  await page.goto('./#/analysis?rules=classic');
  await paste('b2 a1 d2 a2 b4 e5 d4');
  await expect(page.locator('.far p')).toHaveText('Blue to move.');
  await expect(pageTitle(page)).toHaveText('Analysis · house rules: only 2×2');

  await paste('[Rules "tostadas"]\n[Termination "resignation"]\n1. c3 b2 2. d2 b4 0-1');
  await expect(page.locator('.far .status')).toHaveText('Blue wins!Gold resigned.');
  await press(page, 'More', 'Where did it turn?');
  await expect(page).toHaveURL(/review.*moves=c3.b2.d2.b4&end=0-1.resignation/);
});

test('an unfinished replay names its house rules, says where it stops, and copies as text', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/replay?x=Ana&starter=blue&rules=classic,no-center&moves=b2');
  await expect(pageTitle(page)).toHaveText('Replay · house rules: only 2×2, no center');
  await expect(verdict(page)).toHaveText('UnfinishedThe game stops here, on Gold’s turn.');
  await press(page, 'Rules');
  await expect(page.locator('.misses')).toContainText('A big square');
  await press(page, 'Got it', 'Share', 'Copy as text');
  await expect(button(page, 'Copied!')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '[Rules "classic,no-center"]\n[X "Ana"]\n[O "Gold"]\n[Starter "blue"]\n[Result "*"]\n\n1. b2 *\n',
  );
});
