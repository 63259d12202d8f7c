import type { ComponentChildren } from 'preact';
import type { BySide, Side } from '../../base/generated/rules';
import type { Mascot } from '../../ui/faces/mascots';
import { type Look, looksWhen } from '../../ui/Piece';
import { shortName } from '../../words/names';

export interface SeatView {
  name: string;
  look: Look;
  /** Their character, which stays in sight when the game is over. */
  face?: ComponentChildren;
  /** Whose face that is, for the game's picture. */
  character?: number | Mascot;
  /** A word or two under the name. */
  note?: string;
  /** Games won in the running series. */
  wins?: number;
  /** Shown at the far end: a clock, or word that the player is away. */
  extra?: ComponentChildren;
}

/** The seats of a game that `starter` starts. Wins show once either side has one. */
export function seatsFor(
  names: BySide<string>,
  starter: Look,
  wins: BySide<number> = { x: 0, o: 0 },
): BySide<SeatView> {
  const seat = (side: Side): SeatView => ({
    name: names[side],
    look: looksWhen(starter)[side],
    wins: wins.x + wins.o > 0 ? wins[side] : undefined,
  });
  return { x: seat('x'), o: seat('o') };
}

export function namesOf({ x, o }: BySide<SeatView>): BySide<string> {
  return { x: x.name, o: o.name };
}

/** Both names cut to fit into a sentence, and still unlike each other. */
export function shortNames({ x, o }: BySide<string>): BySide<string> {
  return { x: shortName(x, [o]), o: shortName(o, [x]) };
}

export function looksOf({ x, o }: BySide<SeatView>): BySide<Look> {
  return { x: x.look, o: o.look };
}
