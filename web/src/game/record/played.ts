import type { FoundGame, GameSpec, PlayedSpec } from '../../base/generated/engine';
import type { BySide, Move, Ply, View } from '../../base/generated/rules';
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
