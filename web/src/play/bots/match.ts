import type { GameSpec, Level } from '../../base/generated/engine';
import type { BySide, Move, Rules, Side } from '../../base/generated/rules';
import { isCount, isText, listOf, oneOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { opponent } from '../../game/board/geometry';
import { leaveGame } from '../../game/record/leaving';
import type { Played } from '../../game/record/played';
import { USUAL_RULES } from '../../game/rules/house-rules';
import type { Ending } from '../../game/table/describe';
import { type Look, otherLook } from '../../ui/Piece';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { LEVELS } from './levels';

/** The person's results against one bot. */
export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** One person's games against the bots. */
export interface Match {
  level: Level;
  /** The person's side. */
  side: Side;
  /** The person's piece: gold, unless the game goes on from one in which their side had blue. */
  look: Look;
  rules: Rules;
  start: string | null;
  moves: Move[];
  /** In a game that a link began partway, how many moves it gave. Such a game is not scored. */
  given: number | null;
  /** Kept, so that neither a reload nor a take-back changes the bot's mind. */
  seed: number;
  /** An ending that the board does not show. */
  called: 'resignation' | 'agreement' | null;
  /** Of the games before the current one, so that a take-back takes its point back too. */
  scores: Record<Level, Score>;
}

const NO_SCORE: Score = { wins: 0, draws: 0, losses: 0 };

function byLevel<T>(value: T): Record<Level, T> {
  return { mild: value, medium: value, hot: value, habanero: value, wasabi: value };
}

function emptyBoard(): Pick<Match, 'look' | 'start' | 'moves' | 'given' | 'seed' | 'called'> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return { look: 'gold', start: null, moves: [], given: null, seed, called: null };
}

export const match = stored<Match>({
  name: 'bot',
  check: shaped<Match>({
    level: oneOf(...LEVELS),
    side: oneOf('x', 'o'),
    look: oneOf('gold', 'blue'),
    rules: isText,
    start: orNull(isText),
    moves: listOf(isText),
    given: orNull(isCount),
    seed: isCount,
    called: oneOf('resignation', 'agreement', null),
    scores: shaped(byLevel(shaped<Score>({ wins: isCount, draws: isCount, losses: isCount }))),
  }),
  fresh: {
    level: 'mild',
    side: 'x',
    rules: USUAL_RULES,
    ...emptyBoard(),
    scores: byLevel(NO_SCORE),
  },
});

export function gameIn({ rules, start, moves }: Match): GameSpec {
  return { rules, start: start ?? undefined, moves };
}

function calledEnding({ called, side }: Match): Ending | null {
  if (called === 'agreement') return { outcome: { result: 'draw' }, termination: called };
  return called && { outcome: { result: 'win', winner: opponent(side) }, termination: called };
}

export function namesIn({ side, level }: Match, person: string): BySide<string> {
  return side === 'x' ? { x: person, o: b(level) } : { x: b(level), o: person };
}

/** The current game, before the board has had its word on the ending. */
export function playedIn(current: Match): Played {
  const { side, look } = current;
  return {
    game: gameIn(current),
    // Others may watch the replay, so the person is not called "You" there.
    names: namesIn(current, t(`piece.${look}`)),
    starter: side === 'x' ? look : otherLook(look),
    ending: calledEnding(current),
  };
}

export function resultFor(side: Side, { outcome }: Ending): keyof Score {
  if (outcome.result === 'draw') return 'draws';
  return outcome.winner === side ? 'wins' : 'losses';
}

/** The scores with the current game counted, if it has ended. */
export function scoresWith(current: Match, ending: Ending | null): Record<Level, Score> {
  const { scores, level, side, given } = current;
  if (!ending || given !== null) return scores;
  const result = resultFor(side, ending);
  return { ...scores, [level]: { ...scores[level], [result]: scores[level][result] + 1 } };
}

/** The action that undoes a called ending or else the person's last choice, if there is one. */
export function takingBack(current: Match, lastChoice: number): (() => void) | undefined {
  if (current.called) return () => match.update({ called: null });
  if (lastChoice < (current.given ?? 0)) return undefined;
  return () => match.update({ moves: current.moves.slice(0, lastChoice) });
}

/** A bot's opening move, or moves that a link gave, are nothing to lose. */
function hasBegun({ moves, given, side }: Match): boolean {
  return moves.length > (given ?? (side === 'o' ? 1 : 0));
}

/** Puts the current game away and begins the next. */
export function nextGame(change: Partial<Match> = {}): void {
  leaveGame({ saved: match, playedIn, hasBegun }, (current, ending) =>
    match.update({ ...emptyBoard(), scores: scoresWith(current, ending), ...change }),
  );
}
