import type { FoundGame, GameSpec, Level, PlayedSpec } from '../../base/generated/engine';
import type {
  BySide,
  Move,
  Outcome,
  Ply,
  Side,
  Termination,
  View,
} from '../../base/generated/rules';
import { type Look, looksWhen } from '../../ui/Piece';
import { t } from '../../words/core';
import { CALLED_OFF, type Ending, endingOf, isCalledOff } from '../table/describe';

/** A game as it was played. Every link, record and screen carries it whole. */
export interface Played {
  game: GameSpec;
  names: BySide<string>;
  /** The piece of x. */
  starter: Look;
  ending: Ending | null;
}

/** The longest name that can be typed, in characters. */
export const NAME_LIMIT = 24;

/** A move list as a game is kept. */
export function movesOf(plies: Ply[]): Move[] {
  return plies.map(({ move }) => move);
}

/** What each side's piece is called, which is also the name of a player who has none. */
export function pieceNames(starter: Look): BySide<string> {
  const { x, o } = looksWhen(starter);
  return { x: t(`piece.${x}`), o: t(`piece.${o}`) };
}

/** A game from outside, whose names may be missing or far too long. */
export function playedBy(game: GameSpec, names: BySide<string>, starter: Look): Played {
  const plain = pieceNames(starter);
  const fitted = (name: string): string =>
    [...name.trim()]
      .slice(0, 2 * NAME_LIMIT)
      .join('')
      .trim();
  return {
    game,
    names: { x: fitted(names.x) || plain.x, o: fitted(names.o) || plain.o },
    starter,
    ending: null,
  };
}

/** A game or a position that nobody in particular has played. */
export function unplayed(game: GameSpec, starter: Look = 'gold'): Played {
  return playedBy(game, { x: '', o: '' }, starter);
}

/** The same players with other moves, and so with no ending of their own. */
export function cutTo(played: Played, moves: Move[]): Played {
  return { ...played, game: { ...played.game, moves }, ending: null };
}

/** The board, in its `final` view, has the last word: nobody can claim a goal that is not on it. */
export function judged(played: Played, final: View | undefined): Played {
  const claimed = played.ending?.termination === 'goal' ? null : played.ending;
  return { ...played, ending: (final && endingOf(final)) ?? claimed };
}

/** What the engine needs to write the game's record. */
export function toRecord({ game, names, starter, ending }: Played): PlayedSpec {
  return {
    game,
    names,
    starter,
    outcome: ending && !isCalledOff(ending) ? ending.outcome : undefined,
    termination: ending?.termination ?? undefined,
  };
}

export function fromRecord(found: FoundGame): Played {
  const { rules, start, moves, names, starter, outcome, termination } = found;
  const unresolved = termination === CALLED_OFF.termination ? CALLED_OFF : null;
  return {
    ...playedBy({ rules, start: start ?? undefined, moves }, names, starter),
    ending: outcome ? { outcome, termination } : unresolved,
  };
}

const OUTCOMES = new Map<string, Outcome>([
  ['1-0', { result: 'win', winner: 'x' }],
  ['0-1', { result: 'win', winner: 'o' }],
  ['draw', { result: 'draw' }],
]);
const TERMINATIONS: Termination[] = [
  'goal',
  'resignation',
  'time',
  'agreement',
  'limit',
  'abandoned',
];

function writeEnding({ outcome, termination }: Ending): string {
  const result = outcome.result === 'draw' ? 'draw' : outcome.winner === 'x' ? '1-0' : '0-1';
  return termination ? `${result}.${termination}` : result;
}

/** Gives `undefined` for text that is not an ending. */
function readEnding(text: string | null): Ending | null | undefined {
  if (text === null) return null;
  const [result = '', cause] = text.split('.');
  const outcome = OUTCOMES.get(result);
  const termination = cause === undefined ? null : TERMINATIONS.find((known) => known === cause);
  return outcome && termination !== undefined ? { outcome, termination } : undefined;
}

type Fields = Record<string, string | undefined>;

/** The query of a link to a game, with any `more` fields. docs/links.md describes it. */
export function toQuery({ game, names, starter, ending }: Played, more: Fields = {}): string {
  const plain = pieceNames(starter);
  const fields = {
    // A player with no name is called after their piece, in the reader's language.
    x: names.x === plain.x ? undefined : names.x,
    o: names.o === plain.o ? undefined : names.o,
    starter: starter === 'gold' ? undefined : starter,
    rules: game.rules,
    start: game.start,
    // The moves come before the result, so that a link cut short shows an unfinished game.
    moves: game.moves.join('.'),
    end: ending ? writeEnding(ending) : undefined,
    ...more,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given as string[][]).toString().replace(/%2C/g, ',');
}

/**
 * Reads what `toQuery` writes, with a default for every field. It gives `null` if the ending is
 * damaged, and leaves the rules and the moves for the engine to judge.
 */
export function gameIn(query: URLSearchParams): Played | null {
  const ending = readEnding(query.get('end'));
  const game = {
    rules: query.get('rules') ?? 'tostadas',
    start: query.get('start') ?? undefined,
    moves: (query.get('moves') ?? '').split(/[., ]/).filter(Boolean),
  };
  const names = { x: query.get('x') ?? '', o: query.get('o') ?? '' };
  const starter = query.get('starter')?.toLowerCase() === 'blue' ? 'blue' : 'gold';
  return ending === undefined ? null : { ...playedBy(game, names, starter), ending };
}

/** The same for a link that is nothing without its moves. */
export function fromQuery(query: URLSearchParams): Played | null {
  return query.has('moves') ? gameIn(query) : null;
}

export function replayLink(played: Played): string {
  return `#/replay?${toQuery(played)}`;
}

export function reviewLink(played: Played): string {
  return `#/review?${toQuery(played)}`;
}

/** The analysis board, with `at` of the moves on it. */
export function analysisLink(played: Played, at = played.game.moves.length): string {
  return `#/analysis?${toQuery(played, { at: at < played.game.moves.length ? `${at}` : undefined })}`;
}

/** A game against a bot that goes on from these moves, in which each side keeps its piece. */
export function botLink(played: Played, { level, side }: { level?: Level; side?: Side }): string {
  const seats = { x: undefined, o: undefined, starter: played.starter, level, side };
  return `#/bot?${toQuery({ ...played, ending: null }, seats)}`;
}
