import type { Move } from '../../base/generated/rules';
import { currentPlace, go } from '../../base/router';
import { analysisLink, gameIn } from '../../game/record/links';
import { cutTo, type Played } from '../../game/record/played';

/** A game and a place in it. It lives in the URL, so every state of the board is a link. */
export interface Study {
  played: Played;
  /** How many of the moves are on the board. */
  at: number;
}

export function studyIn(query: URLSearchParams): Study | null {
  const played = gameIn(query);
  const last = played?.game.moves.length ?? 0;
  const at = Number(query.get('at') ?? Number.NaN);
  return played && { played, at: Number.isInteger(at) && at >= 0 && at < last ? at : last };
}

/** The game as far as the board shows it. */
export function shownPart({ played, at }: Study): Played {
  const { moves } = played.game;
  return at < moves.length ? cutTo(played, moves.slice(0, at)) : played;
}

function goesOnFrom(before: Played, after: Played): boolean {
  const { start, moves } = before.game;
  return (
    (start === undefined && moves.length === 0) ||
    (start === after.game.start &&
      moves.every((move, at) => move === after.game.moves[at]) &&
      (!before.ending || JSON.stringify(before.ending) === JSON.stringify(after.ending)))
  );
}

/** Shows a game in place of the one on the board. If any of that one goes, Back restores it. */
export function show(played: Played, at?: number): void {
  const { query, sheet, isUndoable } = currentPlace();
  const before = gameIn(query);
  const loses = before !== null && !goesOnFrom(before, played);
  // An open sheet has a history entry of its own to take over.
  const options = sheet
    ? { replace: true, isUndoable: loses }
    : { replace: !loses, isUndoable: loses || isUndoable };
  go(analysisLink(played, at), options);
}

/** Plays on from the board, and shows the first move. Moves that the game has already keep it whole. */
export function playOn({ played, at }: Study, moves: Move[]): void {
  const line = played.game.moves;
  const isPlayed = moves.every((move, ahead) => move === line[at + ahead]);
  show(isPlayed ? played : cutTo(played, [...line.slice(0, at), ...moves]), at + 1);
}
