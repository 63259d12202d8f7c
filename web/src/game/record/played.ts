import type { GameSpec } from '../../base/generated/engine';
import type { BySide, Move, Outcome, Ply, Termination } from '../../base/generated/rules';
import type { Look } from '../../ui/Piece';
import { t } from '../../words/core';
import type { Ending } from '../table/describe';

/** A game as it is shared or kept: enough to replay it. */
export interface Played {
  game: GameSpec;
  names: BySide<string>;
  /** The piece of x. */
  starter: Look;
  ending: Ending | null;
}

/** The longest name, in characters. */
export const NAME_LIMIT = 24;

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

/** A move list as a game is kept. */
export function movesOf(plies: Ply[]): Move[] {
  return plies.map(({ move }) => move);
}

function resultOf(outcome: Outcome): string {
  if (outcome.result === 'draw') return 'draw';
  return outcome.winner === 'x' ? '1-0' : '0-1';
}

function writeQuery(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given as string[][]).toString().replaceAll('%2C', ',');
}

/** The part of a link's query that holds a game. docs/links.md describes it. */
export function gameQuery({ rules, start, moves }: GameSpec): string {
  return writeQuery({ rules, start, moves: moves.join('.') });
}

/** Reads what `gameQuery` writes. The engine judges the rules and the moves. */
export function gameFromQuery(query: URLSearchParams): GameSpec {
  return {
    rules: query.get('rules') ?? 'tostadas',
    start: query.get('start') ?? undefined,
    moves: (query.get('moves') ?? '').split(/[., ]/).filter(Boolean),
  };
}

export function toQuery({ game, names, starter, ending }: Played): string {
  const players = writeQuery({ ...names, starter: starter === 'gold' ? undefined : starter });
  // The moves come before the result, so that a link cut short shows an unfinished game.
  const end = ending ? `&end=${resultOf(ending.outcome)}.${ending.termination}` : '';
  return `${players}&${gameQuery(game)}${end}`;
}

/** Reads what `toQuery` writes, or gives `null`. */
export function fromQuery(query: URLSearchParams): Played | null {
  const ending = readEnding(query.get('end'));
  if (!query.has('moves') || ending === undefined) return null;
  const starter = query.get('starter') === 'blue' ? 'blue' : 'gold';
  const name = (side: string, isGold: boolean): string =>
    [...(query.get(side)?.trim() ?? '')]
      .slice(0, 2 * NAME_LIMIT)
      .join('')
      .trim() || t(isGold ? 'piece.gold' : 'piece.blue');
  return {
    game: gameFromQuery(query),
    names: { x: name('x', starter === 'gold'), o: name('o', starter === 'blue') },
    starter,
    ending,
  };
}

/** Gives `undefined` for text that is not an ending. */
function readEnding(text: string | null): Ending | null | undefined {
  if (text === null) return null;
  // A link at the end of a sentence often takes the sentence's punctuation along.
  const [result = '', cause] = text.replace(/[.,!?)]+$/, '').split('.');
  const outcome = OUTCOMES.get(result);
  const termination = TERMINATIONS.find((known) => known === cause);
  return outcome && termination && { outcome, termination };
}

/** The game with only its first moves, and so unfinished. */
export function cutTo(played: Played, moves: Move[]): Played {
  return { ...played, game: { ...played.game, moves }, ending: null };
}

export function replayLink(played: Played): string {
  return `#/replay?${toQuery(played)}`;
}

export function reviewLink(played: Played): string {
  return `#/review?${toQuery(played)}`;
}
