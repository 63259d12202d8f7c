import type { Level } from '../../base/generated/engine';
import type { Outcome, Side, Termination } from '../../base/generated/rules';
import type { Ending } from '../table/describe';
import { type Played, pieceNames, playedBy } from './played';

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
export function endingIn(query: URLSearchParams): Ending | null | undefined {
  const text = query.get('end');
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
  const ending = endingIn(query);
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

/** The query of a game against a bot that goes on from these moves. Each side keeps its piece. */
export function againstBot(played: Played, more: Fields): string {
  const seats = { x: undefined, o: undefined, starter: played.starter };
  return toQuery({ ...played, ending: null }, { ...seats, ...more });
}

export function botLink(played: Played, seat: { level?: Level | 'padron'; side?: Side }): string {
  return `#/bot?${againstBot(played, seat)}`;
}
