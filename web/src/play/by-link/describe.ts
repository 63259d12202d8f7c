import type { View } from '../../base/generated/rules';
import { drawHint } from '../../game/menu/at-one-device';
import { describeScore, describeTask, turnKindOf } from '../../game/table/describe';
import { shortNames } from '../../game/table/seats';
import { type Look, otherLook, sideOf } from '../../ui/Piece';
import { t } from '../../words/core';
import { sentences } from '../../words/joining';
import { w } from '../../words/link';
import { gamesBefore, playedIn, scoreAfter, type Turn } from './turn';

/** A player's name, cut to fit a sentence. */
export function nameIn(turn: Turn, look: Look): string {
  return shortNames(playedIn(turn).names)[sideOf(look, turn.starter)];
}

/** The player's own wins come first. */
export function scoreLine(turn: Turn): string {
  const score = scoreAfter(turn);
  const wins = (look: Look): [string, number] => [nameIn(turn, look), score[look]];
  return describeScore(wins(turn.you), wins(otherLook(turn.you)), score.draws);
}

/** What goes above the link in the chat. It leaves the result for the board to show. */
export function messageFor(turn: Turn): string {
  if (turn.ending) return w('message.over');
  if (turn.offer === turn.you) return w('message.draw');
  if (gamesBefore(turn) > 0 && turn.game.moves.length <= turn.drafted) return w('message.rematch');
  return w(turn.isAnswered ? 'message.move' : 'message.first');
}

/** Whether this player may still be learning what wins. */
export function isOpening(turn: Turn): boolean {
  return gamesBefore(turn) === 0 && turn.game.moves.length - turn.drafted < 4;
}

export interface Status {
  headline: string;
  /** Left out for the table's usual words on what to do. */
  hint?: string;
}

export function statusToMove(turn: Turn, view: View): Status {
  const { you, offer } = turn;
  const { names } = playedIn(turn);
  const headline = turn.names[you] ? t('turn.yours', { name: nameIn(turn, you) }) : w('yourTurn');
  if (offer === you) return { headline, hint: w('draw.withMove') };
  if (offer && turn.drafted === 0)
    return { headline, hint: w('draw.offered', { name: nameIn(turn, offer) }) };
  if (turn.drafted > 0)
    return { headline, hint: sentences(w('again'), describeTask(view, names, null)) };
  const isPlain = turnKindOf(view) === 'drop';
  return { headline, hint: isPlain && isOpening(turn) ? w('firstHelp') : drawHint(view, names) };
}

export function statusAfterMove(turn: Turn, isCopied: boolean): Status {
  const name = nameIn(turn, otherLook(turn.you));
  if (turn.stage === 'sent') {
    return isCopied
      ? { headline: w('copied'), hint: w('copiedHelp') }
      : { headline: w('waiting', { name }), hint: w('waitingHelp') };
  }
  if (turn.drafted === 0) return { headline: t('turn.theirs', { name }), hint: w('theirsHelp') };
  return { headline: w('ready'), hint: w(turn.offer === turn.you ? 'draw.withMove' : 'readyHelp') };
}
