import type { BySide, Move, Rules } from '../../base/generated/rules';
import { isCount, isFlag, isText, listOf, oneOf, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { keepGame } from '../../game/record/earlier';
import type { Played } from '../../game/record/played';
import { USUAL_RULES } from '../../game/rules/house-rules';
import type { Ending } from '../../game/table/describe';
import { type Look, looksWhen, otherLook } from '../../ui/Piece';
import { t } from '../../words/core';

export interface Score {
  gold: number;
  blue: number;
  draws: number;
}

/** Games between two people at one device. Each keeps their piece while the start alternates. */
export interface Series {
  rules: Rules;
  /** The current game. */
  moves: Move[];
  starter: Look;
  drawAgreed: boolean;
  /** As typed, and empty until then. */
  names: Record<Look, string>;
  /** Of the games before the current one, so that a take-back takes its point back too. */
  score: Score;
}

export const NO_SCORE: Score = { gold: 0, blue: 0, draws: 0 };
export const AGREED_DRAW: Ending = { outcome: { result: 'draw' }, termination: 'agreement' };

export const series = stored<Series>({
  name: 'series',
  check: shaped<Series>({
    rules: isText,
    moves: listOf(isText),
    starter: oneOf('gold', 'blue'),
    drawAgreed: isFlag,
    names: shaped({ gold: isText, blue: isText }),
    score: shaped({ gold: isCount, blue: isCount, draws: isCount }),
  }),
  fresh: {
    rules: USUAL_RULES,
    moves: [],
    starter: 'gold',
    drawAgreed: false,
    names: { gold: '', blue: '' },
    score: NO_SCORE,
  },
});

export function nameOf({ names }: Series, look: Look): string {
  return names[look].trim() || t(`piece.${look}`);
}

export function playedIn(current: Series, ending: Ending | null): Played {
  const { rules, moves, starter } = current;
  const looks: BySide<Look> = looksWhen(starter);
  const names = { x: nameOf(current, looks.x), o: nameOf(current, looks.o) };
  return { game: { rules, moves }, names, starter, ending };
}

/** The score with the current game counted, if it has ended. */
export function scoreWith({ score, starter }: Series, ending: Ending | null): Score {
  if (!ending) return score;
  const { outcome } = ending;
  const gainer = outcome.result === 'win' ? looksWhen(starter)[outcome.winner] : 'draws';
  return { ...score, [gainer]: score[gainer] + 1 };
}

export function takeBack(): void {
  const { moves, drawAgreed } = series.get();
  series.update(drawAgreed ? { drawAgreed: false } : { moves: moves.slice(0, -1) });
}

/** Puts the current game away and begins the next. After a finished game, the other starts. */
export function nextGame(ending: Ending | null, change: Partial<Series> = {}): void {
  const current = series.get();
  keepGame(playedIn(current, ending));
  series.update({
    moves: [],
    drawAgreed: false,
    starter: ending ? otherLook(current.starter) : current.starter,
    score: scoreWith(current, ending),
    ...change,
  });
}
