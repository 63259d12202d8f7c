import type {
  BySide,
  Outcome,
  Shape,
  Side,
  Square,
  Termination,
  TurnKind,
  View,
} from '../../base/generated/rules';
import type { Look } from '../../ui/Piece';
import { t } from '../../words/core';
import { endsOf, opponent, sideAt } from '../board/geometry';
import { shortNames } from './seats';

/** How a game ended. */
export interface Ending {
  outcome: Outcome;
  /** A record may give a result and no cause. */
  termination: Termination | null;
}

/** A game that was stopped with no result. */
export const CALLED_OFF: Ending = { outcome: { result: 'draw' }, termination: 'abandoned' };

export function isCalledOff({ outcome, termination }: Ending): boolean {
  return outcome.result === 'draw' && termination === 'abandoned';
}

/** The words that announce an ending. */
export interface Verdict {
  headline: string;
  detail: string;
  /** The winner's piece. */
  look?: Look;
  score?: string;
}

/** The ending that the board shows, if any. */
export function endingOf({ outcome, termination }: View): Ending | null {
  return outcome && termination ? { outcome, termination } : null;
}

export function describeShape(shape: Shape): string {
  return 'size' in shape ? t(`shape.${shape.kind}`, shape) : t(`shape.${shape.kind}`);
}

/** Who has won, or else what has become of the game. */
export function describeOutcome(ending: Ending | null, names: BySide<string>): string {
  if (!ending) return t('end.unfinished');
  const { outcome } = ending;
  if (outcome.result === 'win') return t('end.wins', { name: shortNames(names)[outcome.winner] });
  return t(isCalledOff(ending) ? 'end.calledOff' : 'end.draw');
}

function describeCause(ending: Ending, view: View, names: BySide<string>, you?: Side): string {
  const { outcome, termination } = ending;
  const loser = outcome.result === 'win' && opponent(outcome.winner);
  switch (termination) {
    case null:
      return '';
    case 'goal': {
      const shape = view.goal ? describeShape(view.goal.shape) : '';
      return t('end.goal', { shape, count: view.full_moves ?? 0 });
    }
    case 'agreement':
    case 'limit':
      return t(`end.${termination}`);
    case 'abandoned':
      return loser ? t('end.left', { name: names[loser] }) : t('end.abandoned');
    case 'resignation':
    case 'time':
      if (loser === you && termination === 'resignation') return t('end.youResigned');
      // A link or a record may give a draw a cause whose words blame the loser.
      return loser ? t(`end.${termination}`, { name: names[loser] }) : '';
  }
}

/** `you` is the side of a player who has no name, and is spoken to instead. */
export function describeEnding(
  ending: Ending,
  view: View,
  names: BySide<string>,
  looks: BySide<Look>,
  you?: Side,
): Verdict {
  const winner = ending.outcome.result === 'win' ? ending.outcome.winner : undefined;
  return {
    headline: you && winner === you ? t('end.youWin') : describeOutcome(ending, names),
    detail: describeCause(ending, view, shortNames(names), you),
    look: winner && looks[winner],
  };
}

/** A series' score, given each player's name and wins. */
export function describeScore(
  [first, firstWins]: [string, number],
  [second, secondWins]: [string, number],
  draws: number,
): string {
  const wins = t('end.score', { first, firstWins, second, secondWins });
  return draws > 0 ? `${wins} · ${t('names.draws', { count: draws })}` : wins;
}

export function describeLastMove(
  { last, pieces }: View,
  names: BySide<string>,
  you?: Side,
): string {
  if (!last) return '';
  const { from, to } = endsOf(last);
  const side = sideAt(pieces, to) ?? 'x';
  if (side === you) return from ? t('said.youSlide', { from, to }) : t('said.youDrop', { to });
  const name = names[side];
  return from ? t('said.slide', { name, from, to }) : t('said.drop', { name, to });
}

/** Why the square just formed has not won. */
export function describeNearMiss({ near_miss }: View): string {
  if (!near_miss) return '';
  return t(near_miss.shape.kind === 'tilted' ? 'miss.tilted' : 'miss.big');
}

/** A view leaves out the usual kind of turn. */
export function turnKindOf(view: View): TurnKind {
  return view.turn_kind ?? 'slide';
}

/** What the player who chooses should do now. */
export function describeTask(view: View, names: BySide<string>, selected: Square | null): string {
  switch (turnKindOf(view)) {
    case 'drop':
      return t('turn.drop');
    case 'drop_off_center':
      return t('turn.dropOffCenter');
    case 'drop_theirs':
      return t('turn.dropTheirs', { name: shortNames(names)[view.turn] });
    case 'slide':
      if (!selected) return t('turn.slide');
      return t(view.boxed_in?.includes(selected) ? 'turn.boxedIn' : 'turn.slideTo');
  }
}
