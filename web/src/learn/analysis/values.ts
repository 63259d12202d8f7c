import type { Analysis, Value } from '../../base/generated/engine';
import type { Side, Square } from '../../base/generated/rules';
import type { Note } from '../../game/board/Board';
import { endsOf, opponent } from '../../game/board/geometry';
import type { Played } from '../../game/record/played';
import { movesToWin } from '../../game/table/counting';
import { shortNames } from '../../game/table/seats';
import { type Look, looksWhen, sideOf } from '../../ui/Piece';
import { t } from '../../words/analysis';

const MARKS = { gold: '▲', blue: '●' };

/** Whose values these are: the players, and the side to move. */
export interface Sides extends Pick<Played, 'names' | 'starter'> {
  turn: Side;
}

/** Who wins, given a value as the side to move sees it. */
function winnerBy(value: Value, turn: Side): Side | null {
  if (value.result === 'draw') return null;
  return value.result === 'win' ? turn : opponent(turn);
}

export function describeValue(value: Value, { names, turn }: Sides): string {
  const winner = winnerBy(value, turn);
  if (!winner) return t('draw');
  const values = { name: shortNames(names)[winner], count: movesToWin(value) };
  return t(values.count === 0 ? 'won' : 'wins', values);
}

export function noteOf(value: Value, sides: Sides, isBest: boolean): Note {
  const winner = winnerBy(value, sides.turn);
  const look = winner && looksWhen(sides.starter)[winner];
  const result = describeValue(value, sides);
  return {
    text: look ? t('winMark', { mark: MARKS[look], count: movesToWin(value) }) : t('drawMark'),
    spoken: isBest ? t('best', { result }) : result,
    tone: look ?? 'quiet',
    ringed: isBest,
  };
}

/** What the marks on the board mean. */
export function describeMarks({ names, starter }: Sides): string {
  const name = (look: Look): string => shortNames(names)[sideOf(look, starter)];
  return t('legend', { gold: name('gold'), blue: name('blue') });
}

export function isBest({ moves }: Analysis, value: Value): boolean {
  return JSON.stringify(value) === JSON.stringify(moves[0]?.value);
}

/** Each drop's result on its square. Slides show their best on the piece, until it is picked up. */
export function notesFor(
  analysis: Analysis,
  sides: Sides,
  selected: Square | null,
): Record<Square, Note> {
  const notes: Record<Square, Note> = {};
  for (const { move, value } of analysis.moves) {
    const { from, to } = endsOf(move);
    if (selected && from !== selected) continue;
    notes[selected || !from ? to : from] ??= noteOf(value, sides, isBest(analysis, value));
  }
  return notes;
}
