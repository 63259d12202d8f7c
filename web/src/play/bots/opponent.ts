import type { BySide, Side } from '../../base/generated/rules';
import type { Bot } from '../../game/bots/levels';
import { b } from '../../words/bots';

/** A bot's choices in one game all follow from this. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The names in a game that the `person` plays as `side`. */
export function namesAgainst(
  { level, side }: { level: Bot; side: Side },
  person: string,
): BySide<string> {
  return side === 'x' ? { x: person, o: b(level) } : { x: b(level), o: person };
}
