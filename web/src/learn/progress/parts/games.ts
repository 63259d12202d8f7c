import { opponent } from '../../../game/board/geometry';
import type { Bot } from '../../../game/bots/levels';
import type { OwnGame } from '../../../game/progress/history';
import { gameIn } from '../../../game/record/links';
import type { Played } from '../../../game/record/played';
import { fullMoves } from '../../../game/table/counting';
import { isCalledOff } from '../../../game/table/describe';
import { b } from '../../../words/bots';
import { shortName } from '../../../words/names';

export function playedIn({ query }: OwnGame): Played | null {
  return gameIn(new URLSearchParams(query));
}

/** The bot that was played, unless it was a person. */
export function botIn({ opponent }: OwnGame): Bot | null {
  if (opponent?.kind === 'peer') return 'padron';
  return opponent?.kind === 'bot' ? opponent.level : null;
}

export function rivalIn(game: OwnGame): string {
  const bot = botIn(game);
  return bot ? b(bot) : shortName(playedIn(game)?.names[opponent(game.side)] ?? '');
}

export function resultOf(game: OwnGame): 'won' | 'lost' | 'drew' | 'left' | 'unfinished' {
  const ending = playedIn(game)?.ending;
  if (!ending || isCalledOff(ending)) return game.rating ? 'left' : 'unfinished';
  if (ending.outcome.result === 'draw') return 'drew';
  return ending.outcome.winner === game.side ? 'won' : 'lost';
}

/** The review, at one of the person's moves if that is given. */
export function reviewOf({ query }: OwnGame, ply?: number): string {
  return `#/review?${query}${ply === undefined ? '' : `&at=${ply + 1}`}`;
}

/** As the review numbers it. */
export function numberOfMove(game: OwnGame, ply: number): number {
  const isBegunByO = playedIn(game)?.game.start?.endsWith('o') ?? false;
  return fullMoves(ply + 1 + Number(isBegunByO));
}
