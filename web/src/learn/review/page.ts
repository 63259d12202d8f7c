import type { Explanation, Mistake, Review, ReviewedMove } from '../../base/generated/engine';
import type { BySide, Side, View } from '../../base/generated/rules';
import { type Drawing, drawingOfMove } from '../../game/board/Drawings';
import { moveNumber } from '../../game/table/counting';
import { t } from '../../words/review';
import { describeAllowed, describeMissed, drawingsOf, nameGoal } from './reasons';

/** A place in a review. */
export interface Spot {
  /** How many moves have been played. The last of them is the one discussed. */
  at: number;
  /** Whether the board shows the better move in its place. */
  better: boolean;
}

/** All that the review says at one spot. */
export interface Page {
  headline: string;
  /** Who played what. */
  byline: string;
  text: string;
  /** How many moves are on the board. */
  shown: number;
  drawings: Drawing[];
  /** The win that the text speaks of. */
  win?: Explanation;
}

export function describeStanding(favored: Side | null, names: BySide<string>): string {
  return favored ? t('stands.win', { name: names[favored] }) : t('stands.level');
}

export function describeSight({ sight, foresight }: Mistake): string {
  return t(`sight.${sight}`, { count: foresight });
}

/** A move's spot, turned to whichever of its reasons is easier to see. */
export function spotAt({ moves }: Review, at: number): Spot {
  const move = moves[at - 1];
  return { at, better: Boolean(move?.mistake && move.why?.reasons[0]?.winner === move.chooser) };
}

/** Where a review opens: the deciding move, or else the end. */
export function turningPoint(review: Review): Spot {
  if (review.deciding !== null) return spotAt(review, review.deciding + 1);
  return { at: review.moves.length, better: false };
}

export function pageAt(review: Review, spot: Spot, view: View, names: BySide<string>): Page {
  const { at } = spot;
  const move = review.moves[at - 1];
  const page = { shown: at, drawings: [], byline: move ? describeMove(move, names) : '' };
  if (review.story !== 'turned' && at === review.moves.length && !spot.better) {
    const text = describeStory(review, names);
    return { ...page, headline: t(`head.${review.story}`), text };
  }
  if (!move) {
    const name = review.favored && names[review.favored];
    const text = name ? t('start.win', { name }) : t('start.level');
    return { ...page, headline: t('head.start'), text };
  }
  const kind = review.deciding === at - 1 ? 'deciding' : move.mistake ? 'mistake' : 'move';
  const headline = t(`head.${kind}`, { number: moveNumber(review.moves, at) });
  if (!move.why) return { ...page, headline, text: describeSound(move, view, names) };
  return spot.better
    ? { ...page, headline, shown: at - 1, ...betterMove(move, move.why, names) }
    : { ...page, headline, ...playedMove(move, move.why, names) };
}

export function describeMove({ move, side, chooser }: ReviewedMove, names: BySide<string>): string {
  const values = { move, name: names[chooser], owner: names[side] };
  return t(side === chooser ? 'played' : 'placed', values);
}

function describeStory({ story, favored, moves }: Review, names: BySide<string>): string {
  const leader = moves.length > 0 ? moves.at(-1)?.favored : favored;
  if (!leader) return t(story === 'level' ? 'story.level' : 'story.cutLevel');
  const values = { name: names[leader], loser: names[leader === 'x' ? 'o' : 'x'] };
  return t(story === 'cut_short' ? 'story.cutWon' : 'story.won_from_start', values);
}

/** A move with nothing wrong about it. */
function describeSound(move: ReviewedMove, { goal }: View, names: BySide<string>): string {
  const { favored, wins_in: count, chooser } = move;
  if (!favored || count === null) return t('fine.level');
  const name = names[favored];
  if (goal) return t('fine.won', { name, goal: nameGoal(goal) });
  return t(favored === chooser ? 'fine.winning' : 'fine.losing', { name, count });
}

type Part = Pick<Page, 'text' | 'drawings' | 'win'>;

function playedMove(move: ReviewedMove, { reasons }: Mistake, names: BySide<string>): Part {
  const win = reasons.find(({ winner }) => winner !== move.chooser);
  const otherwise = t(move.mistake ? 'allowed.draw' : 'allowed.slower');
  const reason = win ? describeAllowed(win, names) : otherwise;
  const text = move.mistake ? reason : t('fine.anyway', { reason });
  return { text, win, drawings: win ? drawingsOf(win, 1, 'danger') : [] };
}

function betterMove(move: ReviewedMove, { reasons, better }: Mistake, names: BySide<string>): Part {
  const win = reasons.find(({ winner }) => winner === move.chooser);
  const played = drawingOfMove(move.move, 'miss');
  if (win) {
    return {
      text: describeMissed(win, names),
      win,
      drawings: [played, ...drawingsOf(win, 0, 'good')],
    };
  }
  const text = t(move.mistake ? 'missed.draw' : 'missed.longer', { move: better });
  return { text, drawings: [played, drawingOfMove(better, 'good')] };
}
