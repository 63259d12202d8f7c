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
import { shortName } from '../../words/names';
import { endsOf, opponent, sideAt } from '../board/geometry';

/** How a game ended. */
export interface Ending {
  outcome: Outcome;
  termination: Termination;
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

export function describeOutcome(outcome: Outcome, names: BySide<string>): string {
  return outcome.result === 'win'
    ? t('end.wins', { name: shortName(names[outcome.winner]) })
    : t('end.draw');
}

/** `you` is the side of a player who has no name, and is spoken to instead. */
export function describeEnding(
  { outcome, termination }: Ending,
  view: View,
  names: BySide<string>,
  looks: BySide<Look>,
  you?: Side,
): Verdict {
  const winner = outcome.result === 'win' ? outcome.winner : undefined;
  const shape = view.goal ? describeShape(view.goal.shape) : '';
  const loser = winner && opponent(winner);
  const cause = termination === 'resignation' && you && loser === you ? 'youResigned' : termination;
  const name = loser ? names[loser] : '';
  // A link or a record may give a draw a cause whose words blame the loser.
  const lacksLoser = !loser && (termination === 'resignation' || termination === 'time');
  return {
    headline: you && winner === you ? t('end.youWin') : describeOutcome(outcome, names),
    detail: lacksLoser ? '' : t(`end.${cause}`, { shape, count: view.full_moves ?? 0, name }),
    look: winner && looks[winner],
  };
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
      return t('turn.dropTheirs', { name: shortName(names[view.turn]) });
    case 'slide':
      if (!selected) return t('turn.slide');
      return t(view.boxed_in?.includes(selected) ? 'turn.boxedIn' : 'turn.slideTo');
  }
}
