import type { GameSpec } from '../../base/generated/engine';
import type { Move, Rules, Side } from '../../base/generated/rules';
import { isCount, isFlag, isText, listOf, oneOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { BOTS, type Bot } from '../../game/bots/levels';
import { USUAL_RULES } from '../../game/rules/house-rules';
import { type Look, otherLook } from '../../ui/Piece';
import { freshSeed } from './opponent';
import { added, areScores, NO_SCORES, type Result, type Tally } from './scores';

/** What keeps a game out of the rating. */
export type Aid = 'help' | 'take_back' | 'analysis';

/** What each game has afresh. */
interface Game {
  /** The person's piece: gold, unless the game goes on from one in which their side had blue. */
  look: Look;
  start: string | null;
  moves: Move[];
  /** In a game that a link began partway, how many moves it gave. Such a game is not scored. */
  given: number | null;
  /** Kept, so that neither a reload nor a take-back changes the bot's mind. It names the game. */
  seed: number;
  /** An ending that the board does not show. */
  called: 'resignation' | 'agreement' | null;
  /** How it was seen to end, for screens that cannot wait for the engine. */
  result: Result | null;
  /** Padrón's, which is set once. It is `null` until the games before have been rated. */
  strength: number | 'newcomer' | null;
  /** The first that the person had. */
  aid: Aid | null;
  /** Whether it was played on after an end on the board, which stands in the history. */
  isReplayed: boolean;
}

/**
 * One person's games against the bots. The tally is of those before the current one, so that a
 * take-back takes its point back too.
 */
export interface Match extends Game, Tally {
  level: Bot;
  /** The person's side. */
  side: Side;
  rules: Rules;
  /** The id of a game that was left unfinished, until the person has been told that it counted. */
  left: string | null;
}

export function emptyBoard(): Game {
  return {
    look: 'gold',
    start: null,
    moves: [],
    given: null,
    seed: freshSeed(),
    called: null,
    result: null,
    strength: null,
    aid: null,
    isReplayed: false,
  };
}

export const match = stored<Match>({
  name: 'bot',
  // Version 2 has Padrón.
  migrations: [(old) => ({ ...old, scores: { ...NO_SCORES, ...(old.scores as object) } })],
  check: shaped<Match>({
    level: oneOf(...BOTS),
    side: oneOf('x', 'o'),
    look: oneOf('gold', 'blue'),
    rules: isText,
    start: orNull(isText),
    moves: listOf(isText),
    given: orNull(isCount),
    seed: isCount,
    called: oneOf('resignation', 'agreement', null),
    result: oneOf('wins', 'draws', 'losses', null),
    strength: orNull((value): value is number => value === 'newcomer' || Number.isFinite(value)),
    aid: oneOf('help', 'take_back', 'analysis', null),
    isReplayed: isFlag,
    scores: areScores,
    losing: isCount,
    left: orNull(isText),
  }),
  fresh: {
    level: 'mild',
    side: 'x',
    rules: USUAL_RULES,
    ...emptyBoard(),
    scores: NO_SCORES,
    losing: 0,
    left: null,
  },
});

/** The same in every tab and on every device, so that no game is recorded twice. */
export function idOf({ seed }: Match): string {
  return `bot-${seed}`;
}

export function isMatchId(id: string): boolean {
  return id.startsWith('bot-');
}

export function gameIn({ rules, start, moves }: Match): GameSpec {
  return { rules, start: start ?? undefined, moves };
}

export function starterIn({ side, look }: Match): Look {
  return side === 'x' ? look : otherLook(look);
}

/** A bot's opening move, or moves that a link gave, are nothing to lose. */
export function hasBegun({ moves, given, side }: Match): boolean {
  return moves.length > (given ?? (side === 'o' ? 1 : 0));
}

export function whyUnrated({ given, aid }: Match): Aid | 'link' | null {
  return given === null ? aid : 'link';
}

/** The tally with the current game counted, if it has a result and is scored. */
export function tallyWith(current: Match, result: Result | null): Tally {
  return added(current, current.level, current.given === null ? result : null);
}

/** Takes the game under way out of the rating. */
export function noteAid(aid: Aid): void {
  match.refresh();
  if (!whyUnrated(match.get())) match.update({ aid });
}
