// The browser's half of `cargo xtask bench party`, which judges and prints the figures.

import { writeFileSync } from 'node:fs';
import { type Locator, type Page, test } from '@playwright/test';
import { WON_BY } from '../tests/support/guests';
import { begin, paperBoard } from '../tests/support/one-phone';
import { Host, visit } from '../tests/support/site';
import { button, square } from '../tests/support/table';

const { SITE = '', FIGURES = '' } = process.env;
const NAMES = Array.from({ length: 32 }, (_, at) => `Guest number ${at + 1}`);
const GAMES_BEFORE = 200;
/** At full speed, and again with the processor slowed as for a cheap phone. */
const [GAMES_TIMED, SLOWDOWNS] = [20, [1, 4]];
/** One game in so many is on paper. The others store their moves, which is more work. */
const PAPER_EVERY = 5;

/** Runs in the page. From the finger's lifting to the frame in which the answer has been drawn. */
function timeAnswer(selector: string) {
  const shown = () => document.querySelector(selector)?.outerHTML;
  const before = shown();
  let tapped = 0;
  addEventListener('pointerup', ({ timeStamp }) => (tapped = timeStamp), { once: true });
  const time = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!shown() || shown() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tapped)));
    });
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document, all);
  });
  return { time };
}

/** Plays so many games, and gives the milliseconds of each tap. */
async function playGames(page: Page, count: number) {
  const times: number[] = [];
  async function tap(target: Locator, answer: string) {
    const timing = await page.evaluateHandle(timeAnswer, answer);
    await target.tap();
    times.push(await timing.evaluate(({ time }) => time));
    await timing.dispose();
  }

  for (let game = 0; game < count; game++) {
    const [play, paper] = [button(page, 'Play'), paperBoard(page).getByRole('button').first()];
    if ((await paper.isVisible()) && (game % PAPER_EVERY === 0 || (await play.isHidden()))) {
      for (const target of [paper, button(page, 'Undo'), paper]) await tap(target, '.latest');
      continue;
    }
    await tap(play, '.table[data-ply]');
    for (const [ply, move] of WON_BY.o.split(' ').entries()) {
      await tap(square(page, move), `.table[data-ply="${ply + 1}"]`);
    }
    await tap(button(page, 'Next'), '.hub');
  }
  return times;
}

test('taps', async ({ browser }) => {
  test.setTimeout(0);
  const host = await new Host(SITE).start();
  const figures = [];
  for (const format of ['Winner stays on', 'Round robin']) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
    await visit(page, `${host.url}#/party`);
    await begin(page, NAMES, { format, paper: 1 });
    await playGames(page, GAMES_BEFORE);
    const session = await page.context().newCDPSession(page);
    for (const rate of SLOWDOWNS) {
      await session.send('Emulation.setCPUThrottlingRate', { rate });
      const letters = await page.evaluate(() => localStorage['tostadas:party'].length);
      figures.push({ format, rate, letters, taps: await playGames(page, GAMES_TIMED) });
    }
    await page.close();
  }
  await host.stop();
  writeFileSync(FIGURES, JSON.stringify(figures));
});
