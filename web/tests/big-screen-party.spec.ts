import { readFileSync } from 'node:fs';
import { Evening, expect, PATIENCE_MS, PLAYERS } from './support/evening';
import { Guests } from './support/guests';
import { Onlooker } from './support/onlooker';
import { openFormats, startChosen, startFormat } from './support/party';
import { decodeQr, enter, notice, test } from './support/room';
import { Scorecard } from './support/scorecard';
import { featured, heading, openScreen } from './support/screen';
import type { Server } from './support/server';
import { button, press } from './support/table';

test.use({ actionTimeout: PATIENCE_MS });

test('a big screen and seven phones go through every format and a restart, and the standings are right', async ({
  ownServer,
  phone,
}) => {
  test.setTimeout(20 * 60_000);
  await ownServer.start();
  const room = await Guests.gather(await phone(ownServer));
  const tv = await phone(ownServer);
  const evening = new Evening(tv, new Onlooker(tv));
  await openScreen(tv, room, { asHost: true });

  // Ana has the host's private link, and everybody else scans the code on the screen.
  const joinLink = await decodeQr(tv);
  const hostLink = `./#/room/${room.code}?host=${room.hostKey}`;

  await Promise.all(
    PLAYERS.map(async (name) => {
      evening.phones[name] = await phone(ownServer);
      // Seven pages that mix sound take a good part of a core.
      await evening.phones[name].addInitScript(() =>
        Reflect.deleteProperty(window, 'AudioContext'),
      );
      await evening.phones[name].goto(name === 'Ana' ? hostLink : joinLink, {
        timeout: PATIENCE_MS,
      });
    }),
  );
  await press(evening.phones.Ana, 'I’m playing too');
  await Promise.all(PLAYERS.map((name) => enter(evening.phones[name], name)));
  await expect(heading(tv)).toHaveText('Winner stays on');

  await test.step('winner stays on', () => winnerStaysOn(evening, room));
  await test.step('round robin', () => roundRobin(evening, ownServer));
  await test.step('Swiss', () => swiss(evening, room));
  await test.step('knockout', () => knockout(evening));
  await test.step('the room against a bot', () => againstBot(evening, ownServer));

  await expect(button(tv, /Every game/)).toHaveCount(0);
  const host = await hostPage(evening);
  const download = host.waitForEvent('download');
  await press(host, 'Download the results', 'Every game, as game records');
  const records = readFileSync(await (await download).path(), 'utf8');
  expect(records.match(/\[Termination "agreement"\]/g)).toHaveLength(1);
  expect(records.match(/\[Result "(1-0|0-1)"\]/g)?.length).toBeGreaterThanOrEqual(
    6 + 20 + 9 + 6 + 1,
  );
});

/** Ana goes from her card to the host's page. */
async function hostPage({ phones }: Evening) {
  await press(phones.Ana, 'Host’s page');
  return phones.Ana;
}

/** Ana starts a format from the host's page. */
async function start(evening: Evening, format: string) {
  const host = await hostPage(evening);
  await evening.begin(() => startFormat(host, format));
}

async function winnerStaysOn(evening: Evening, room: Guests) {
  // The first to join may have missed their call while the others were arriving, or still show it.
  await room.end();
  for (const phone of Object.values(evening.phones)) {
    await expect(phone.getByText('That’s the party!')).toBeVisible();
  }
  await evening.begin(() => room.start({ kind: 'winner_stays' }));
  const card = new Scorecard(PLAYERS, { win: 1 });
  const waiting = await evening.playRound(card, {
    meanwhile: () => expect(evening.tv.locator('.next-up .name')).toHaveCount(1),
  });
  expect(await evening.playRound(card)).not.toContain(waiting[0]);
  await press(evening.tv, 'Host’s menu', 'End the party', 'End the party');
  await evening.expectResults(card);
}

async function roundRobin(evening: Evening, server: Server) {
  const { tv, phones } = evening;
  await start(evening, 'Round robin');
  await expect(tv.locator('.live-party-rule')).toContainText('No center opening');
  const card = new Scorecard(PLAYERS, { win: 2, draw: 1 });
  const everybody = [tv, ...Object.values(phones)];

  async function restart() {
    await server.kill();
    await Promise.all(everybody.map((page) => expect(notice(page)).toBeVisible()));
    await server.start();
    await Promise.all(everybody.map((page) => expect(notice(page)).toBeHidden()));
    await expect(
      featured(tv).and(tv.locator('[data-act=live]')).locator('[data-piece]'),
    ).toHaveCount(3);
  }

  for (let round = 1; round <= 7; round++) {
    await expect(heading(tv)).toHaveText(`Round robin, round ${round} of 7`);
    const meanwhile = round === 4 ? restart : undefined;
    await evening.playRound(card, { drawers: ['Chloé', 'Dev'], meanwhile });
  }
  await evening.expectResults(card);
  // Equals stand in the order of their arrival, which is left to chance.
  await expect(tv.locator('.placed-guests')).toHaveText(['Ana', 'Ben', /^(ChloéDev|DevChloé)$/]);
  await expect(tv.locator('.plinth')).toHaveText(['1 12 points', '2 10 points', '3 7 points']);
}

async function swiss(evening: Evening, room: Guests) {
  // The host's menu offers it only to more than eight.
  await evening.begin(() => room.start({ kind: 'swiss', rounds: 3 }));
  const card = new Scorecard(PLAYERS, { win: 2, bye: 2 });
  for (let round = 1; round <= 3; round++) {
    await expect(heading(evening.tv)).toHaveText(`Swiss tournament, round ${round} of 3`);
    for (const name of await evening.playRound(card)) card.bye(name);
  }
  await evening.expectResults(card);
}

async function knockout(evening: Evening) {
  const { tv } = evening;
  await start(evening, 'Knockout');
  const card = new Scorecard(PLAYERS, { win: 1 });
  const isIn = (name: string) => card.of(name).losses === 0;
  let stillIn = PLAYERS;
  const beaten = async () => (await tv.locator('.dropped bdi').allTextContents()).sort();
  for (let round = 1; round <= 3; round++) {
    await expect(heading(tv)).toHaveText(`Knockout, round ${round} of 3`);
    // The bracket shows two rounds, so the final's has those who lost a semifinal.
    const shown =
      round === 3 ? PLAYERS.filter((name) => stillIn.includes(name) && !isIn(name)) : [];
    const meanwhile = async () => {
      await expect(tv.locator('.bracket')).toBeVisible();
      await expect.poll(beaten).toEqual(shown);
    };
    stillIn = PLAYERS.filter(isIn);
    for (const name of (await evening.playRound(card, { meanwhile })).filter(isIn)) card.bye(name);
  }
  await evening.expectResults(card);
  await expect(heading(tv)).toHaveText('Ana wins the party!');
}

/** The room starts, and most of it votes for the best move, which beats any bot. */
async function againstBot(evening: Evening, server: Server) {
  const { tv, phones } = evening;
  await openFormats(await hostPage(evening));
  await phones.Ana.getByRole('radio', { name: 'The room against a bot' }).check();
  await phones.Ana.getByRole('combobox', { name: 'Games' }).selectOption('1');
  await evening.begin(() => startChosen(phones.Ana));

  const card = new Scorecard(PLAYERS, { win: 0 });
  let outvoted = 0;
  for (let turn = 0, hasWon = false; !hasWon; turn++) {
    const position = await evening.pollAt(2 * turn);
    const answer = await fetch(`${server.url}api/analyze?${new URLSearchParams({ position })}`);
    const [best, other] = (await answer.json()).moves;
    const backers = PLAYERS.slice(0, PLAYERS.length - Math.min(turn, 3));
    const doubters = PLAYERS.slice(backers.length);
    const votes = await evening.vote(2 * turn, [backers, best.move], [doubters, other.move]);
    for (const name of backers) card.of(name).points += Number(votes.has(name));
    outvoted += doubters.filter((name) => votes.has(name)).length;
    hasWon = best.value.plies === 1;
  }
  expect(outvoted).toBeGreaterThan(0);
  await expect(heading(tv)).toHaveText('The room wins the match!');
  await evening.expectResults(card, { withGames: false });
}
