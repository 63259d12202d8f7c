import { forgetGame } from '../../game/progress/recording';
import { leaveGame, type SavedGame } from '../../game/record/leaving';
import { r } from '../../words/rated';
import { emptyBoard, hasBegun, idOf, type Match, match, tallyWith, whyUnrated } from './match';
import { playedIn } from './played';
import { record } from './recording';
import { resultFor } from './scores';

const BOT_GAME: SavedGame<Match> = {
  saved: match,
  playedIn,
  hasBegun,
  idOf,
  // The same words whether it is lost or not.
  warning: (current) => (whyUnrated(current) ? undefined : r('leave.warning')),
};

/** Puts the current game away and begins the next. */
export function nextGame(change: Partial<Match> = {}): void {
  leaveGame(BOT_GAME, (current, ending) => {
    const isLeft = !ending && hasBegun(current);
    if (isLeft || ending) record(current, ending);
    match.update({
      ...emptyBoard(),
      ...tallyWith(current, resultFor(current.side, ending?.outcome)),
      ...(isLeft && !whyUnrated(current) && { left: idOf(current) }),
      ...change,
    });
  });
}

/**
 * Plays on from the first so many moves, in a game that no longer counts. A resignation may be a
 * slip of the finger, and is forgotten. An end on the board is not, or no loss need ever count.
 */
export function goBackTo(count: number): void {
  const current = match.get();
  const moves = current.moves.slice(0, count);
  const isReplayed = current.isReplayed || (current.result !== null && !current.called);
  match.update({ moves, called: null, result: null, aid: current.aid ?? 'take_back', isReplayed });
  if (current.result && !isReplayed) forgetGame(idOf(current));
}

/** The action that undoes a called ending or else the person's last choice, if there is one. */
export function takingBack(current: Match, lastChoice: number): (() => void) | undefined {
  if (current.called) return () => goBackTo(current.moves.length);
  if (lastChoice < (current.given ?? 0)) return undefined;
  return () => goBackTo(lastChoice);
}
