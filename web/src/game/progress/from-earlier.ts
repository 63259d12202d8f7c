// The first releases kept games without saying who the person was, so that is told from the names.

import type { Level } from '../../base/generated/engine';
import { opponent, SIDES } from '../board/geometry';
import { type EarlierGame, unrecordedGames } from '../record/earlier';
import { endingIn } from '../record/links';
import { gameBook, type OwnGame, ownGames } from './history';
import { stampAfter } from './ledger';
import { mergedGames } from './merging';
import { playIn } from './own-games';
import { hasEarlierToTake, updateStanding } from './standing';

/** As those releases wrote them, whatever the bots are called today. */
const BOT_NAMES: [Level, string[]][] = [
  ['mild', ['Mild', 'Suave', 'Doux', '微辣']],
  ['medium', ['Medium', 'Medio', 'Moyen', 'Pikant', 'Médio', '中辣']],
  ['hot', ['Hot', 'Picante', 'Piquant', 'Scharf', '重辣']],
  ['habanero', ['Habanero', '魔鬼椒']],
  ['wasabi', ['Wasabi', '芥末']],
];

type Seating = Pick<OwnGame, 'side' | 'opponent' | 'counts'>;

function seatingIn(query: URLSearchParams, ownName: string): Seating | null {
  const levelOf = (side: string): Level | undefined =>
    BOT_NAMES.find(([, names]) => names.includes(query.get(side) ?? ''))?.[0];
  const [bots, own] = [
    SIDES.filter(levelOf),
    SIDES.filter((side) => query.get(side) === ownName.trim()),
  ];
  const [bot, side] = [bots[0], own[0]];
  const level = bot && levelOf(bot);
  // Somebody who goes by a bot's name is no bot.
  if (bot && level && bots.length === 1 && !own.includes(bot)) {
    const counts = !!endingIn(query) && !query.has('start');
    return { side: opponent(bot), opponent: { kind: 'bot', level }, counts };
  }
  return side && own.length === 1 && bots.length === 0
    ? { side, opponent: null, counts: false }
    : null;
}

/** The same in every tab, and on every device that the game has been copied to. */
function idOf({ query, time }: EarlierGame): string {
  const hash = [...query].reduce((sum, it) => (Math.imul(sum, 31) + it.charCodeAt(0)) >>> 0, 0);
  return `earlier-${time.toString(36)}-${hash.toString(36)}`;
}

/** Takes those games into the history. `ownName` is the one last given in a room. */
export function takeInEarlier(ownName: string): void {
  if (!hasEarlierToTake()) return;
  const ledger = gameBook.read();
  const known = new Set(ledger.entries.map(playIn));
  const entries: OwnGame[] = [];
  for (const game of unrecordedGames().reverse()) {
    const seating = seatingIn(new URLSearchParams(game.query), ownName);
    if (!seating) continue;
    const stamp = stampAfter({ entries, dropped: null }, game.time);
    const entry = { id: idOf(game), ...stamp, query: game.query, ...seating };
    if (!known.has(playIn(entry))) entries.push(entry);
  }
  if (entries.length > 0) {
    updateStanding({ isBehind: true });
    gameBook.write(mergedGames(ledger, { entries, dropped: null }));
  }
  if (ownGames.isSaved()) updateStanding({ hasEarlier: true });
}
