import { dayAt } from '../../base/days';
import type { GameSpec } from '../../base/generated/engine';
import { piecesAfter } from '../../game/board/after-moves';
import type { Scene } from '../../game/board/Diagram';
import { drills, dueCount } from '../../game/progress/drills';
import { shortNames } from '../../game/table/seats';
import type { BotSummary } from '../../play/bots/summary';
import { playedIn, scoreLine, series } from '../../play/two-players/series';
import { isUnderWay } from '../../play/two-players/under-way';
import { kept } from '../../room/one-phone/keeper/kept';
import { roomInProgress } from '../../room/visit/current-room';
import { type Look, looksWhen, sideOf } from '../../ui/Piece';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { listed } from '../../words/joining';
import { shortName } from '../../words/names';
import { type Card, scoreWords } from './card';
import type { FarGame } from './far-games';

/**
 * Read from storage alone, so that all of it is there at the first paint, server or none. First come
 * the people who wait here and now, then those who wait far away, then what this device keeps, and
 * last the games in which somebody else is to act.
 */
export function whatIsWaiting(bots: BotSummary, far: FarGame[]): Card[] {
  return [
    roomCard(),
    partyOnThisPhone(),
    ...far.filter(({ isIdle }) => !isIdle),
    twoPlayerGame(),
    botGame(bots),
    practice(),
    ...far.filter(({ isIdle }) => isIdle),
  ].filter((it) => !!it);
}

function boardOf(game: GameSpec, starter: Look = 'gold'): Scene {
  return { pieces: piecesAfter(game), looks: looksWhen(starter) };
}

export function roomCard(): Card | null {
  const found = roomInProgress();
  if (!found) return null;
  const { code, company, isPair } = found;
  const names = company.map(({ name }) => name);
  return {
    href: `#/room/${code}`,
    title: isPair
      ? t('home.resume', { name: shortName(names[0] ?? '') })
      : t('home.party', { code }),
    detail: isPair ? t('home.underWay') : listed(names),
    company: company.map(({ character }) => character),
  };
}

function partyOnThisPhone(): Card | null {
  const { saved, isOver, names } = kept.get();
  if (!saved || isOver) return null;
  return { href: '#/party', title: t('home.ownParty'), detail: listed(names) };
}

function twoPlayerGame(): Card | null {
  const current = series.get();
  if (!isUnderWay(current)) return null;
  const { game, names, starter } = playedIn(current);
  const short = shortNames(names);
  const { gold, blue, draws } = current.score;
  return {
    href: '#/play',
    title: t('home.resumePair', {
      gold: short[sideOf('gold', starter)],
      blue: short[sideOf('blue', starter)],
    }),
    detail: gold + blue + draws > 0 ? scoreLine(current, null) : t('home.underWay'),
    board: boardOf(game, starter),
  };
}

function botGame({ bot, href, resume }: BotSummary): Card | null {
  if (!resume) return null;
  const { game, starter, isMine, wins, losses } = resume;
  return {
    href,
    title: t(isMine ? 'home.yourMove' : 'home.resume', { name: b(bot) }),
    detail: wins + losses > 0 ? scoreWords(resume) : t('home.underWay'),
    board: boardOf(game, starter),
    bot,
  };
}

function practice(): Card | null {
  const [all, today] = [drills.get().drills, dayAt(Date.now())];
  const first = all.find((drill) => dueCount([drill], today) > 0);
  if (!first) return null;
  return {
    href: '#/progress/practice',
    title: t('home.drills', { count: dueCount(all, today) }),
    detail: t('home.drillsHelp'),
    board: boardOf({ rules: first.rules, start: first.position, moves: [] }),
  };
}
