// A player's own address holds all of their turn, and this device remembers the latest one.

import { go } from '../../base/router';
import { ownGames } from '../../game/progress/history';
import { keepOwnGame } from '../../game/progress/own-games';
import { keepGame } from '../../game/record/earlier';
import { otherLook } from '../../ui/Piece';
import { readTurn, turnLink, turnQuery } from './links';
import { MOST_REMEMBERED, type Remembered, remembered } from './summary';
import { gamesBefore, playedIn, scoreAfter, settledEnding, type Turn, yourSide } from './turn';

export function recall(id: string): Turn | null {
  const entry = remembered.get().games.find((game) => game.id === id);
  const turn = entry && readTurn(new URLSearchParams(entry.query));
  return turn?.you ? { ...turn, you: turn.you } : null;
}

let isWorking: boolean | undefined;

/** Whether this browser would know a series that had been played in it. */
export function canRemember(): boolean {
  if (isWorking === undefined) {
    remembered.refresh();
    remembered.update({});
    isWorking = remembered.isSaved();
  }
  return isWorking;
}

function waitingIn(turn: Turn, isYourMove: boolean): Remembered['waiting'] {
  if (settledEnding(turn)) return 'rematch';
  if (isYourMove) return 'move';
  return turn.stage === 'sent' ? null : 'send';
}

function historyIdOf(turn: Turn): string {
  return `link-${turn.id}-${gamesBefore(turn)}`;
}

/** It is never rated: nobody knows what help either player had. */
function keepFinished(turn: Turn): void {
  const played = playedIn(turn);
  const id = historyIdOf(turn);
  if (played.game.moves.length === 0) return;
  if (keepOwnGame({ id, played, side: yourSide(turn), opponent: null, counts: false }))
    keepGame(played);
}

/** For a result whose link is opened after the rematch's. One that is known already stands. */
export function keepSkipped(turn: Turn): void {
  if (!ownGames.get().games.some(({ id }) => id === historyIdOf(turn))) keepFinished(turn);
}

export function remember(turn: Turn, isYourMove: boolean): void {
  const { id, you, time } = turn;
  if (time === 0) return;
  const score = scoreAfter(turn);
  const entry: Remembered = {
    id,
    query: turnQuery(turn),
    opponent: turn.names[otherLook(you)],
    waiting: waitingIn(turn, isYourMove),
    wins: score[you],
    losses: score[otherLook(you)],
    draws: score.draws,
    time,
  };
  remembered.refresh();
  const { games } = remembered.get();
  const known = games.find((game) => game.id === id);
  if (known && known.time > time) return;
  if (known?.query === entry.query && known.waiting === entry.waiting) return;
  const others = games.filter((game) => game !== known);
  remembered.set({ games: [entry, ...others].slice(0, MOST_REMEMBERED) });
  if (settledEnding(turn)) keepFinished(turn);
}

/** The address takes the place of the last, so Back leaves the game and undoes nothing. */
export function show(turn: Turn): void {
  go(turnLink(turn), { replace: true });
}

/** Makes this the latest of its series, here and in every other tab. */
export function proceed(next: Turn): void {
  remembered.refresh();
  const time = Math.max(Date.now(), next.time + 1, (recall(next.id)?.time ?? 0) + 1);
  const turn = { ...next, time };
  // The table corrects this guess once the engine has said whose move it is.
  remember(turn, turn.stage === 'received' && !turn.ending);
  show(turn);
}
