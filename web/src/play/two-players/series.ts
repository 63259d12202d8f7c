import type { BySide, Move, Rules } from '../../base/generated/rules';
import {
  isCount,
  isFlag,
  isText,
  listOf,
  oneOf,
  optional,
  shaped,
} from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { leaveGame } from '../../game/record/leaving';
import type { Played } from '../../game/record/played';
import { USUAL_RULES } from '../../game/rules/house-rules';
import { describeScore, type Ending } from '../../game/table/describe';
import { shortNames } from '../../game/table/seats';
import { type Look, looksWhen, otherLook, sideOf } from '../../ui/Piece';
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
  /** When its last move was made, in milliseconds since 1970. The first releases did not say. */
  moved?: number;
  starter: Look;
  drawAgreed: boolean;
  resigned: Look | null;
  /** As typed, and empty until then. */
  names: Record<Look, string>;
  /** Of the games before the current one, so that a take-back takes its point back too. */
  score: Score;
}

export const NO_SCORE: Score = { gold: 0, blue: 0, draws: 0 };
/** Undoes any ending that the board does not show. */
export const PLAYING_ON = { drawAgreed: false, resigned: null };

export const series = stored<Series>({
  name: 'series',
  check: shaped<Series>({
    rules: isText,
    moves: listOf(isText),
    moved: optional(isCount),
    starter: oneOf('gold', 'blue'),
    drawAgreed: isFlag,
    resigned: oneOf('gold', 'blue', null),
    names: shaped({ gold: isText, blue: isText }),
    score: shaped({ gold: isCount, blue: isCount, draws: isCount }),
  }),
  fresh: {
    rules: USUAL_RULES,
    moves: [],
    starter: 'gold',
    ...PLAYING_ON,
    names: { gold: '', blue: '' },
    score: NO_SCORE,
  },
});

function nameOf({ names }: Series, look: Look): string {
  return names[look].trim() || t(`piece.${look}`);
}

function calledEnding({ drawAgreed, resigned, starter }: Series): Ending | null {
  if (drawAgreed) return { outcome: { result: 'draw' }, termination: 'agreement' };
  if (!resigned) return null;
  const winner = sideOf(otherLook(resigned), starter);
  return { outcome: { result: 'win', winner }, termination: 'resignation' };
}

/** The current game, before the board has had its word on the ending. */
export function playedIn(current: Series): Played {
  const { rules, moves, starter } = current;
  const looks: BySide<Look> = looksWhen(starter);
  const names = { x: nameOf(current, looks.x), o: nameOf(current, looks.o) };
  return { game: { rules, moves }, names, starter, ending: calledEnding(current) };
}

/** The score with the current game counted, if it has ended. */
export function scoreWith({ score, starter }: Series, ending: Ending | null): Score {
  if (!ending) return score;
  const { outcome } = ending;
  const gainer = outcome.result === 'win' ? looksWhen(starter)[outcome.winner] : 'draws';
  return { ...score, [gainer]: score[gainer] + 1 };
}

/** The same in words. */
export function scoreLine(current: Series, ending: Ending | null): string {
  const score = scoreWith(current, ending);
  const { x: gold, o: blue } = shortNames({
    x: nameOf(current, 'gold'),
    o: nameOf(current, 'blue'),
  });
  return describeScore([gold, score.gold], [blue, score.blue], score.draws);
}

/** Ends the game by the players' word, unless another tab has just put it away. */
export function callEnding(call: Partial<Pick<Series, 'drawAgreed' | 'resigned'>>): void {
  if (series.get().moves.length > 0) series.update({ ...PLAYING_ON, ...call });
}

export function takeBack(): void {
  const current = series.get();
  series.update(calledEnding(current) ? PLAYING_ON : { moves: current.moves.slice(0, -1) });
}

/** Puts the current game away and begins the next. After a finished game, the other starts. */
export function nextGame(change: Partial<Series> = {}): void {
  const hasBegun = ({ moves }: Series): boolean => moves.length > 0;
  leaveGame(
    { saved: series, playedIn, hasBegun, timeOf: ({ moved }) => moved },
    (current, ending) =>
      series.update({
        moves: [],
        ...PLAYING_ON,
        starter: ending ? otherLook(current.starter) : current.starter,
        score: scoreWith(current, ending),
        ...change,
      }),
  );
}
