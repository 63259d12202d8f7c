// A series by link as one player has it, and what they can do to it.

import type { GameAnswer, GameSpec } from '../../base/generated/engine';
import type { Move, Side, View } from '../../base/generated/rules';
import { judged, movesOf, type Played, playedBy } from '../../game/record/played';
import type { Ending } from '../../game/table/describe';
import { type Look, looksWhen, otherLook, sideOf } from '../../ui/Piece';
import type { Score } from '../two-players/series';

/** `linked` is as it travels. The others are of a player's own address. */
export type Stage = 'linked' | 'received' | 'unsent' | 'sent';

export interface Turn {
  /** Names the series. A replay's query has none. */
  id: string;
  game: GameSpec;
  /** Empty until given. Each player keeps their piece while the start alternates. */
  names: Record<Look, string>;
  starter: Look;
  /** Of the games before this one. */
  score: Score;
  ending: Ending | null;
  /** Who offers a draw. */
  offer: Look | null;
  you: Look;
  stage: Stage;
  /** How many of the last moves were made since the link came. */
  drafted: number;
  /** Whether a link of this series has ever come. */
  isAnswered: boolean;
  /** Of the last change, by which two tabs know the later. 0 is untouched, and not remembered. */
  time: number;
}

/** What a link says. While a game goes on, only the board can tell whom it is for. */
export type Linked = Omit<Turn, 'you'> & { you: Look | null };

export const UNTOUCHED = { drafted: 0, isAnswered: false, time: 0 };
export const ID_LENGTH = 6;

export function newId(length = ID_LENGTH): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}

export function playedIn({ game, names, starter, ending }: Linked): Played {
  const { x, o } = looksWhen(starter);
  return { ...playedBy(game, { x: names[x], o: names[o] }, starter), ending };
}

export function yourSide({ you, starter }: Turn): Side {
  return sideOf(you, starter);
}

/** With the ending that the board shows, if any. */
export function judgedBy<T extends Linked>(turn: T, view: View): T {
  return { ...turn, ending: judged(playedIn(turn), view).ending };
}

/** A link as the engine spells it, for whoever chooses next, or else for the one that it names. */
export function opened(link: Linked, { view, plies }: GameAnswer): Turn {
  const { ending } = judgedBy(link, view);
  const you = (ending && link.you) || looksWhen(link.starter)[view.chooser];
  const game = { ...link.game, rules: view.rules, moves: movesOf(plies) };
  const offer = ending || link.offer === you ? null : link.offer;
  return { ...link, game, ending, you, offer, stage: 'received', isAnswered: link.id !== '' };
}

/** What the other player is to get. Their offer has lapsed, since it was not taken. */
export function outgoing(turn: Turn): Turn {
  const offer = turn.offer === turn.you && !turn.ending ? turn.offer : null;
  return { ...turn, ...UNTOUCHED, offer, you: otherLook(turn.you), stage: 'linked' };
}

/** The moves that the other player has seen, or has been sent. */
export function settledMoves({ game: { moves }, stage, drafted }: Turn): Move[] {
  return stage === 'unsent' ? moves.slice(0, moves.length - drafted) : moves;
}

/** The ending, unless it can still be taken back. */
export function settledEnding({ ending, stage }: Turn): Ending | null {
  return stage === 'unsent' ? null : ending;
}

export function gamesBefore({ score }: Turn): number {
  return score.gold + score.blue + score.draws;
}

/** The score with this game counted, if it has ended. */
export function scoreAfter({ score, starter, ending }: Turn): Score {
  if (!ending) return score;
  const { outcome } = ending;
  const gainer = outcome.result === 'win' ? looksWhen(starter)[outcome.winner] : 'draws';
  return { ...score, [gainer]: score[gainer] + 1 };
}

export function withMove(turn: Turn, move: Move): Turn {
  const game = { ...turn.game, moves: [...turn.game.moves, move] };
  return { ...turn, game, stage: 'unsent', drafted: turn.drafted + 1 };
}

/** Ends the game by word, in place of any move that is not sent. */
function endedBy(turn: Turn, ending: Ending): Turn {
  const game = { ...turn.game, moves: settledMoves(turn) };
  return { ...turn, game, ending, stage: 'unsent', drafted: 0 };
}

export function resigned(turn: Turn): Turn {
  const winner = sideOf(otherLook(turn.you), turn.starter);
  return endedBy(turn, { outcome: { result: 'win', winner }, termination: 'resignation' });
}

export function drawn(turn: Turn): Turn {
  return endedBy(turn, { outcome: { result: 'draw' }, termination: 'agreement' });
}

export function canTakeBack({ stage, drafted, ending }: Turn): boolean {
  return stage !== 'received' && (drafted > 0 || ending !== null);
}

export function takenBack(turn: Turn): Turn {
  const { game, drafted } = turn;
  const moves = drafted > 0 ? game.moves.slice(0, -1) : game.moves;
  const left = Math.max(0, drafted - 1);
  return { ...turn, game: { ...game, moves }, ending: null, stage: 'unsent', drafted: left };
}

/** It follows from the finished game alone, so both players arrive at the same one. */
export function rematchOf(turn: Turn): Turn {
  return {
    ...turn,
    game: { rules: turn.game.rules, moves: [] },
    starter: otherLook(turn.starter),
    score: scoreAfter(turn),
    ending: null,
    offer: null,
    stage: 'unsent',
    drafted: 0,
  };
}

/** The same game in the other player's hands. */
export function switched(turn: Turn): Turn {
  const stage = turn.ending ? 'received' : 'unsent';
  return { ...outgoing(turn), stage, isAnswered: turn.isAnswered };
}
