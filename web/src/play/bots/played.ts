import { opponent } from '../../game/board/geometry';
import type { Played } from '../../game/record/played';
import type { Ending } from '../../game/table/describe';
import { t } from '../../words/core';
import { gameIn, type Match, starterIn } from './match';
import { namesAgainst } from './opponent';

function calledEnding({ called, side }: Match): Ending | null {
  if (called === 'agreement') return { outcome: { result: 'draw' }, termination: called };
  return called && { outcome: { result: 'win', winner: opponent(side) }, termination: called };
}

/** The current game, before the board has had its word on the ending. */
export function playedIn(current: Match): Played {
  return {
    game: gameIn(current),
    // Others may watch the replay, so the person is not called "You" there.
    names: namesAgainst(current, t(`piece.${current.look}`)),
    starter: starterIn(current),
    ending: calledEnding(current),
  };
}
