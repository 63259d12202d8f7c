import type { Anchor } from '../../base/generated/engine';
import { type Bot, LEVELS } from '../../game/bots/levels';
import { type Match, tallyWith } from './match';
import type { Result } from './scores';

/** Against a bot that is rated this much higher, a person scores one game in four. */
const TOO_STEEP = 200;
/** Padrón is suggested after each so many losses in a row, so that a no is respected meanwhile. */
const KEEPS_LOSING = 3;

/** The bot to play after the current game, for a person with this rating, if they have one. */
export function suggestedBot(
  current: Match,
  result: Result | null,
  rating: number | undefined,
  anchors: Anchor[],
): Bot {
  const { level, given } = current;
  if (given !== null) return level;
  const { scores, losing } = tallyWith(current, result);
  if (result === 'losses' && losing % KEEPS_LOSING === 0) return 'padron';
  if (result !== 'wins') return level;

  const isPeer = level === 'padron';
  const beaten = isPeer ? LEVELS.filter((each) => scores[each].wins > 0).pop() : level;
  const next = LEVELS[beaten ? LEVELS.indexOf(beaten) + 1 : 0];
  if (!next) return level;
  const step = anchors.find((anchor) => anchor.level === next)?.rating;
  if (rating === undefined || step === undefined) return isPeer ? level : next;
  // Padrón hands a person back to the ladder once they have caught up with it.
  return step - rating > (isPeer ? 0 : TOO_STEEP) ? 'padron' : next;
}
