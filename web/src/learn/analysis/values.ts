import type { Analysis, Value } from '../../base/generated/engine';
import type { BySide, Side, Square } from '../../base/generated/rules';
import type { Note } from '../../game/board/Board';
import { endsOf, opponent } from '../../game/board/geometry';
import { movesToWin } from '../../game/table/counting';
import { looksWhen } from '../../ui/Piece';
import { t } from '../../words/analysis';
import { t as core } from '../../words/core';

const MARKS = { x: '▲', o: '●' };

export function plainNames(): BySide<string> {
  return { x: core('piece.gold'), o: core('piece.blue') };
}

/** Who wins, given a value as the side to move sees it. */
function winnerBy(value: Value, turn: Side): Side | null {
  if (value.result === 'draw') return null;
  return value.result === 'win' ? turn : opponent(turn);
}

export function describeValue(value: Value, turn: Side): string {
  const winner = winnerBy(value, turn);
  if (!winner) return t('draw');
  const values = { name: plainNames()[winner], count: movesToWin(value) };
  return t(values.count === 0 ? 'won' : 'wins', values);
}

export function noteOf(value: Value, turn: Side, isBest: boolean): Note {
  const winner = winnerBy(value, turn);
  const result = describeValue(value, turn);
  return {
    text: winner ? t('winMark', { mark: MARKS[winner], count: movesToWin(value) }) : t('drawMark'),
    spoken: isBest ? t('best', { result }) : result,
    tone: winner ? looksWhen('gold')[winner] : 'quiet',
    ringed: isBest,
  };
}

export function isBest({ moves }: Analysis, value: Value): boolean {
  return JSON.stringify(value) === JSON.stringify(moves[0]?.value);
}

/** Each drop's result on its square. Slides show their best on the piece, until it is picked up. */
export function notesFor(
  analysis: Analysis,
  turn: Side,
  selected: Square | null,
): Record<Square, Note> {
  const notes: Record<Square, Note> = {};
  for (const { move, value } of analysis.moves) {
    const { from, to } = endsOf(move);
    if (selected && from !== selected) continue;
    notes[selected || !from ? to : from] ??= noteOf(value, turn, isBest(analysis, value));
  }
  return notes;
}
