import type { GameSpec } from '../../base/generated/engine';
import { go } from '../../base/router';
import { gameFromQuery, gameQuery } from '../../game/record/played';

/** A line of moves and a place in it. It lives in the URL, so every state of the board is a link. */
export interface Study {
  game: GameSpec;
  /** How many of the moves are on the board. */
  at: number;
}

export function studyIn(query: URLSearchParams): Study {
  const game = gameFromQuery(query);
  const at = Number(query.get('at') ?? Number.NaN);
  return {
    game,
    at: Number.isInteger(at) && at >= 0 && at < game.moves.length ? at : game.moves.length,
  };
}

export function studyLink({ game, at }: Study): string {
  return `#/analysis?${gameQuery(game)}${at < game.moves.length ? `&at=${at}` : ''}`;
}

/** Shows a study in place of the current one. From a sheet, Back returns to the one before. */
export function show(game: GameSpec, at = game.moves.length): void {
  go(studyLink({ game, at }), { replace: true });
}

export function shownPart({ game, at }: Study): GameSpec {
  return { ...game, moves: game.moves.slice(0, at) };
}
