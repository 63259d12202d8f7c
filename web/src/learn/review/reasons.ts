import type { Explanation } from '../../base/generated/engine';
import type { BySide, Goal, Square } from '../../base/generated/rules';
import type { Note } from '../../game/board/Board';
import { type Drawing, drawingOf, drawingOfMove } from '../../game/board/Drawings';
import { endsOf } from '../../game/board/geometry';
import { joined } from '../../words/joining';
import { t } from '../../words/review';

/** "the square b2–d4" */
export function nameGoal({ shape, squares }: Goal): string {
  const [first, , opposite, last] = squares;
  return t(`goal.${shape.kind}`, { first, opposite, last, all: squares.join('–') });
}

/** What an explanation's sentence may speak of. `at` is its key move's place in the line. */
function facts(win: Explanation, at: number, names: BySide<string>) {
  const { threats, tactic } = win;
  const type = tactic === 'double_threat' ? 'conjunction' : 'disjunction';
  return {
    name: names[win.winner],
    move: win.line[at] ?? '',
    count: win.moves,
    goal: nameGoal(win.goal),
    goals: joined(
      threats.map(({ goal }) => nameGoal(goal)),
      type,
    ),
    square: endsOf(threats[0]?.move ?? '').to,
    ways: t(threats.length === 2 ? 'ways.two' : 'ways.more', { count: threats.length }),
  };
}

/** What a move let its chooser's opponent do. */
export function describeAllowed(win: Explanation, names: BySide<string>): string {
  const tactic = win.tactic === 'goal' ? 'own_goal' : win.tactic;
  return t(`allowed.${tactic}`, facts(win, 1, names));
}

/** What the better move would have done for its chooser. */
export function describeMissed(win: Explanation, names: BySide<string>): string {
  const { tactic } = win;
  // These two are only ever done to oneself.
  const isOwnDoing = tactic === 'own_goal' || tactic === 'uncovered';
  return t(`missed.${isOwnDoing ? 'forced_line' : tactic}`, facts(win, 0, names));
}

/**
 * The shapes that an explanation names, and the move that comes next in its line once `played` of
 * them are on the board. The end of a long line is dashed, as it lies far ahead.
 */
export function drawingsOf(win: Explanation, played: number, tone: Drawing['tone']): Drawing[] {
  const shapes =
    win.tactic === 'forced_line'
      ? [drawingOf(win.goal, 'miss')]
      : win.threats.map(({ goal }) => drawingOf(goal, tone));
  const next = win.line[played];
  return next ? [...shapes, drawingOfMove(next, tone)] : shapes;
}

/** Numbers the squares of a double threat, whose shapes may lie on top of each other. */
export function notesOf({ tactic, threats }: Explanation): Record<Square, Note> {
  const squares = new Set(threats.map(({ move }) => endsOf(move).to));
  const notes = [...squares].map((square, at) => [
    square,
    { text: `${at + 1}`, spoken: t('winsHere') },
  ]);
  return tactic === 'double_threat' ? Object.fromEntries(notes) : {};
}
