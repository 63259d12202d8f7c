import type { FacedThreat, Family } from '../../../base/generated/engine';
import { type OwnGame, recentGames } from '../../../game/progress/history';

export interface OwnThreat extends FacedThreat {
  game: OwnGame;
}

/** The threats behind a shape's tally: those missed and then those blocked, each from the newest. */
export function threatsOf(shape: Family, games: OwnGame[]): OwnThreat[] {
  return recentGames(games)
    .flatMap((game) => (game.appraisal?.threats ?? []).map((threat) => ({ ...threat, game })))
    .filter((threat) => threat.shape === shape)
    .reverse()
    .sort((a, b) => Number(a.blocked) - Number(b.blocked));
}

export function shapeLink(shape: Family): string {
  return `#/progress/shape?shape=${shape}`;
}
