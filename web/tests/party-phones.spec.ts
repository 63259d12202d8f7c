import { readFile } from 'node:fs/promises';
import { card } from './support/cards';
import { expectPresentable, SIZES } from './support/looks';
import {
  answerCall,
  gather,
  lookOutFor,
  openFormats,
  playCalledGame,
  podium,
  standingsOn,
  startChosen,
  startFormat,
  winQuickly,
} from './support/party';
import { alternate, expect, notice, seat, seatPair, situation, test } from './support/room';
import { attempt, button, expectPieces, expectPly, headline, hint, press } from './support/table';

// These sit through a party's real timers, with several phones each.
test.slow();

test('winner stays on: the call, the line, picks, reactions, the podium and downloads', async ({
  phone,
}) => {
  const { host, guests } = await gather(phone, 'Ana', 'Ben', '=Cara');
  const [ana, ben, cara] = guests;
  await expect(headline(ana)).toHaveText('You play Ben!');
  await expect(ana).toHaveTitle(/^● You’re up!/);
  await expect(situation(cara)).toHaveText('You’re next!');
  expect(await answerCall(ana, ben)).toEqual([ana, ben]);

  await expect.poll(() => standingsOn(cara)).toContain('– =Cara 0–0–0 0');
  await expect(cara.getByText('Pick the winner, for a point.')).toBeVisible();
  await press(cara, 'Pick Ana');
  await expect(button(cara, 'Pick Ana')).toHaveAttribute('aria-pressed', 'true');
  const sawReaction = await lookOutFor(host, '.floating-reactions', '🔥=Cara');
  await press(cara, 'Fire');
  await sawReaction();
  await press(ana, 'More', 'Lobby');
  await expect(ana.locator('.table-card')).toContainText('Your game with Ben');
  await press(ana, 'Your turn! Back to your game');
  await press(cara, /^Watch Ana and Ben/);
  await expect(hint(cara)).toHaveText('You’re next!');
  const sawWin = await lookOutFor(cara, '.verdict', 'Ana wins!');
  await winQuickly(ana, ben);
  await sawWin();

  await expect(situation(ben)).toHaveText('You’re next!');
  expect(await answerCall(cara, ana)).toEqual([cara, ana]);
  await expect(seat(cara, 'Ana').getByRole('img', { name: '1 win' })).toBeVisible();
  await press(host, 'More', 'End the party', 'End the party');
  await expect(card(ana)).toHaveAttribute('alt', /^Ana\. Top tostada\./);
  await expect(card(cara)).toHaveAttribute('alt', /^=Cara\. Good eye\. Picked a winner\./);
  await press(ben, 'Standings');
  await expect(podium(ben)).toHaveText('Ana1 1 win');
  await expect
    .poll(() => standingsOn(ben))
    .toEqual(['1 Ana 1–0–0 1', '2 Ben 0–0–1 0', '3 =Cara 0–0–0 0']);
  await expect(ben.getByText('then the fewest losses among those who have played.')).toBeVisible();
  await expectPresentable(ben, 'party-over', { mayScroll: true });

  await press(ben, 'Close');
  await ben.getByRole('link', { name: 'More' }).click();
  await expect.poll(() => standingsOn(ben, 'Best pickers')).toEqual(['1 =Cara 1']);
  await ben.getByRole('link', { name: 'My card' }).click();
  await press(ben, 'My games');
  await expect(ben.getByRole('dialog').getByRole('link')).toHaveText([/Ana and Ben/]);
  await press(host, 'Download the results');
  await host.route('**/results.csv*', (route) => route.abort(), { times: 1 });
  await press(host, /^Standings/);
  await expect(host.getByRole('dialog').getByRole('alert')).toHaveText(
    'The download failed. Can’t reach the server. Try again in a moment.',
  );
  for (const [name, content] of [
    [/^Standings/, /^\ufeffrank,name.*\r\n1,"Ana",1,/],
    [/^Every game, for/, /Ana.*Ben/],
    [/game records$/, /1\. b2 a1 2\. d2/],
  ]) {
    const [file] = await Promise.all([host.waitForEvent('download'), press(host, name)]);
    expect(await readFile(await file.path(), 'utf8')).toMatch(content);
  }
});

test('a pause stops the game and its call, and every screen of it is presentable', async ({
  phone,
}) => {
  const { host, guests } = await gather(phone, 'Ana', 'Maximiliana Wolfenstein', '美咲 👩‍👩‍👧');
  const [ana, ben, cara] = guests;
  await press(host, 'Pause');
  await expect(headline(ana)).toHaveText('Paused');
  await expect(situation(cara)).toHaveText('Paused');
  await expectPresentable(ana, 'party-call');
  await expectPresentable(cara, 'party-waiting', { mayScroll: true });
  await expectPresentable(host, 'party-host', { mayScroll: true });
  await press(cara, /^Watch/);
  await expectPresentable(cara, 'party-watching');
  await openFormats(host);
  await host.getByRole('radio', { name: 'Knockout' }).check();
  await expectPresentable(host, 'party-formats', { mayScroll: true });
  await press(host, 'Close', 'Resume');

  await press(ana, 'I’m ready');
  await expect(headline(ana)).toHaveText(/^Waiting for Max/);
  await press(ben, 'I’m ready');
  await expect(headline(ana)).toHaveText('Your turn, Ana');
  await press(host, 'Pause');
  await expect(headline(ana)).toHaveText('Paused');
  await attempt(ana, 'a1');
  await press(host, 'Resume');
  await alternate(ana, ben, 'c3');
  await expectPieces(cara, 'gold', 'c3');
});

test('guests who sit out or miss the call come back with one tap, until the party is over', async ({
  phone,
}) => {
  const { host, guests } = await gather(phone, 'Ana', 'Ben', 'Cara');
  const [ana, ben, cara] = guests;
  await press(cara, 'More');
  await cara.getByLabel('Sit out and watch').click();
  await expect(hint(cara)).toHaveText('You’re watching.');
  await press(cara, 'Lobby');
  await expect(situation(cara)).toHaveText('You’re sitting out');
  await press(cara, 'Count me in');
  await expect(situation(cara)).toHaveText('You’re next!');

  await expect(situation(ben)).toHaveText('You missed your game', { timeout: 60_000 });
  await press(ben, 'I’m back');
  await answerCall(ben, cara);
  await expect(button(ana, 'I’m back')).toBeVisible();
  await press(host, 'More', 'End the party', 'End the party');
  await expect(ana.locator('.situation')).toHaveText('That’s the party!');
  await expect(button(ana, 'I’m back')).toBeHidden();
});

test('a knockout says how long it takes, keeps a bracket, and ends on a podium', async ({
  phone,
}) => {
  const { host, guests } = await gather(phone, 'Ana', 'Ben', 'Cara');
  await openFormats(host);
  await expect(
    host.getByRole('radio', { name: /^Knockout .* About \d+ minutes\.$/ }),
  ).toBeVisible();
  await press(host, 'Close');
  await startFormat(host, 'Knockout');
  await expect(situation(host)).toHaveText('Knockout, round 1 of 2');
  await expect(host.getByText('may not go in the center')).toBeVisible();
  await expect(host.locator('.pairing', { hasText: 'playing' })).toHaveCount(1);

  const names = ['Ana', 'Ben', 'Cara'];
  async function called() {
    const pair = await host
      .locator('.pairing', { hasText: 'playing' })
      .locator('.name')
      .allTextContents();
    const [one, other] = pair.map((name) => guests[names.indexOf(name)]);
    return [one, other] as const;
  }
  await playCalledGame(...(await called()));
  await expect(situation(host)).toHaveText('Knockout, round 2 of 2');
  const [winner] = await playCalledGame(...(await called()));
  const name = names[guests.indexOf(winner)];
  await expect(podium(host)).toContainText(`${name}1 `);
  await expect(host.locator('.pairing .winner').last()).toHaveText(`${name} won`);
  await expectPresentable(host, 'party-bracket', { mayScroll: true });

  await press(host, 'Start another');
  await host.getByRole('radio', { name: 'Round robin' }).check();
  await host.getByLabel('No center opening').uncheck();
  await startChosen(host);
  await expect(situation(host)).toHaveText('Round robin, round 1 of 3');
  await alternate(...(await answerCall(...(await called()))), 'c3');
});

test('the room votes against a bot, with the votes live on the board', async ({ phone }) => {
  const { host, guests } = await gather(phone, 'Ana', 'Cara');
  const [ana, cara] = guests;
  await startFormat(host, 'The room against a bot');
  await expect(headline(ana)).toHaveText('Vote on the move!');
  const sawVote = await lookOutFor(cara, '[aria-label="b2, empty, 1 vote"]');
  const sawOwnVote = await lookOutFor(ana, '.status', 'You voted b21 of 2 voted. b2 leads.');
  await attempt(ana, 'b2');
  await sawVote();
  await sawOwnVote();
  await expectPly(cara, 2);
  await expectPieces(cara, 'gold', 'b2');
  await attempt(cara, 'b2');
  await expect(notice(cara)).toHaveText('That square is taken. Pick an empty one.');
  await expectPresentable(cara, 'party-voting');
});

test('a host who is playing can pause and resume', async ({ phone }) => {
  const { ana, ben, code } = await seatPair(await phone(), await phone());
  await press(ana, 'More', 'Lobby and settings', 'More', 'Pause');
  await expect(headline(ben)).toHaveText('Paused');
  // The sheet has a Resume too, and closes by going back, which would undo the `goto`.
  await expect(ana.getByRole('dialog')).toBeHidden();
  await expect(button(ana, 'Resume')).toBeVisible();
  await ana.goto(`./#/room/${code}`);
  await expect(headline(ana)).toHaveText('Paused');
  await expectPresentable(ana, 'paused-host', { sizes: SIZES.slice(0, 1) });
  await expect(button(ben, 'Resume')).toBeHidden();
  await press(ana, 'Resume');
  await alternate(ana, ben, 'c3');
});
