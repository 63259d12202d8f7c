import { dayAt } from '../../base/days';
import type { GameSpec } from '../../base/generated/engine';
import { piecesAfter } from '../../game/board/after-moves';
import type { Scene } from '../../game/board/Diagram';
import { drills, dueCount } from '../../game/progress/drills';
import { shortNames } from '../../game/table/seats';
import type { Bot } from '../../play/bots/levels';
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

/** Something to go back to. Its picture is a board, or else its company. */
export interface Waiting {
  href: string;
  title: string;
  detail: string;
  board?: Scene;
  bot?: Bot;
  /** The characters of the other guests. */
  company?: number[];
}

/** Read from storage alone, so that all of it is there at the first paint, server or none. */
export function whatIsWaiting(bots: BotSummary): Waiting[] {
  return [room(), partyOnThisPhone(), twoPlayerGame(), botGame(bots), practice()].filter(
    (it) => !!it,
  );
}

function boardOf(game: GameSpec, starter: Look = 'gold'): Scene {
  return { pieces: piecesAfter(game), looks: looksWhen(starter) };
}

function room(): Waiting | null {
  const found = roomInProgress();
  if (!found) return null;
  const { code, company, isPair, isInviting } = found;
  const names = company.map(({ name }) => name);
  const card = {
    href: `#/room/${code}`,
    title: t('home.party', { code }),
    detail: listed(names),
    company: company.map(({ character }) => character),
  };
  const detail = t('home.code', { code });
  if (isInviting) return { ...card, href: `${card.href}/invite`, title: t('home.invited'), detail };
  if (!isPair) return card;
  return { ...card, title: t('home.resume', { name: shortName(names[0] ?? '', []) }), detail };
}

function partyOnThisPhone(): Waiting | null {
  const { saved, isOver, names } = kept.get();
  if (!saved || isOver) return null;
  return { href: '#/party', title: t('home.ownParty'), detail: listed(names) };
}

function twoPlayerGame(): Waiting | null {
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

function botGame({ bot, href, resume }: BotSummary): Waiting | null {
  if (!resume) return null;
  const { game, starter, isMine, wins, losses } = resume;
  const standing = wins === losses ? 'level' : wins > losses ? 'lead' : 'trail';
  return {
    href,
    title: t(isMine ? 'home.yourMove' : 'home.resume', { name: b(bot) }),
    detail: wins + losses > 0 ? t(`home.${standing}`, { wins, losses }) : t('home.underWay'),
    board: boardOf(game, starter),
    bot,
  };
}

function practice(): Waiting | null {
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
