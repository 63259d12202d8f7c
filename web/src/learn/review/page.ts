import type { Explanation, Mistake, Review, ReviewedMove } from '../../base/generated/engine';
import type { BySide, Side, View } from '../../base/generated/rules';
import { type Drawing, drawingOfMove } from '../../game/board/Drawings';
import type { Played } from '../../game/record/played';
import { moveNumber, movesToWin } from '../../game/table/counting';
import { describeEnding, describeOutcome, isCalledOff } from '../../game/table/describe';
import { looksWhen } from '../../ui/Piece';
import { sentences } from '../../words/joining';
import { t } from '../../words/review';
import { describeAllowed, describeMissed, drawingsOf, nameGoal } from './reasons';
import type { Spot } from './spot';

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

/** `view` is the board after the spot's move. */
export function pageAt(review: Review, spot: Spot, view: View, played: Played): Page {
  const { at } = spot;
  const { names } = played;
  const move = review.moves[at - 1];
  const page = { shown: at, drawings: [], byline: move ? describeMove(move, names) : '' };
  const isEnd = at === review.moves.length && !spot.better;
  if (isEnd && review.story !== 'turned') return { ...page, ...tellStory(review, view, played) };
  if (!move) {
    const name = review.favored && names[review.favored];
    const text = name ? t('start.win', { name }) : t('start.level');
    return { ...page, headline: t('head.start'), text };
  }
  const kind = review.deciding === at - 1 ? 'deciding' : move.mistake ? 'mistake' : 'move';
  const headline = t(`head.${kind}`, { number: moveNumber(review.moves, at) });
  if (move.why && spot.better) {
    return { ...page, headline, shown: at - 1, ...betterMove(move, move.why, names) };
  }
  const part = move.why
    ? playedMove(move, move.why, names)
    : { text: describeSound(move, view, names) };
  const text = sentences(part.text, isEnd && describeResult(view, played));
  return { ...page, ...part, headline, text };
}

export function describeMove({ move, side, chooser }: ReviewedMove, names: BySide<string>): string {
  const values = { move, name: names[chooser], owner: names[side] };
  return t(side === chooser ? 'played' : 'placed', values);
}

/** How the game ended, unless a goal on the board shows that. */
function describeResult(final: View, { ending, names, starter }: Played): string {
  if (final.goal) return '';
  if (!ending) return describeOutcome(ending, names);
  const { headline, detail } = describeEnding(ending, final, names, looksWhen(starter));
  return sentences(detail, headline);
}

/** The end of a game that no move decided. */
function tellStory(review: Review, final: View, played: Played): Pick<Page, 'headline' | 'text'> {
  const { story, favored, moves } = review;
  const { ending, names } = played;
  const leader = moves.length > 0 ? moves[moves.length - 1]?.favored : favored;
  const ahead = leader && { name: names[leader] };
  const stopped = ahead ? t('story.cutWon', ahead) : t('story.cutLevel');
  if (!ending || isCalledOff(ending)) {
    return { headline: describeOutcome(ending, names), text: stopped };
  }
  const result = describeResult(final, played);
  if (story === 'cut_short') {
    return { headline: t('head.cut_short'), text: sentences(result, stopped) };
  }
  return ahead
    ? { headline: t('head.won_from_start'), text: sentences(result, t('story.won', ahead)) }
    : { headline: t('head.level'), text: sentences(result, t('story.level')) };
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
  const drawings = win ? drawingsOf(win, 1, 'danger') : [];
  if (move.mistake) {
    return { text: win ? describeAllowed(win, names) : t('allowed.draw'), win, drawings };
  }
  if (win && win.moves > 1) {
    const values = { name: names[win.winner], count: win.moves, best: movesToWin(move.before) };
    return { text: t('allowed.sooner', values), win, drawings };
  }
  const reason = win ? describeAllowed(win, names) : t('allowed.slower');
  return { text: t('fine.anyway', { reason }), win, drawings };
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
