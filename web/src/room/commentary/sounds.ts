import { useLayoutEffect } from 'preact/hooks';
import type { Remark, RemarkKind } from '../../base/generated/engine';
import type { GameId } from '../../base/generated/party';
import { type Notes, playNotes } from '../../ui/sound';

/** Up and down again: "ooh". */
const GASP: Notes = [
  [494, 0, 0.1],
  [698, 0.09, 0.16],
  [587, 0.24, 0.28],
];
const PHEW: Notes = [
  [880, 0, 0.08],
  [698, 0.07, 0.08],
  [523, 0.14, 0.12],
  [784, 0.32, 0.25],
];
const SPARKLE: Notes = [
  [1047, 0, 0.08],
  [1319, 0.07, 0.08],
  [1568, 0.14, 0.24],
];
/** It waits for the sound of the win to end. */
const FANFARE: Notes = [
  [784, 0.7, 0.1],
  [784, 0.82, 0.1],
  [1047, 0.94, 0.5],
  [1319, 0.94, 0.5],
];

const SOUNDS: Partial<Record<RemarkKind, Notes>> = {
  missed_win: GASP,
  escape: PHEW,
  only_move: SPARKLE,
  sharp_block: SPARKLE,
  defense: SPARKLE,
  big_square: FANFARE,
  tilted_square: FANFARE,
  upset: FANFARE,
  streak_ended: FANFARE,
  first_win: FANFARE,
  comeback: FANFARE,
};

/** Plays a remark's sound as it appears, if it has one. */
export function useRemarkSound(remark: Remark | undefined, game: GameId | undefined): void {
  useLayoutEffect(() => {
    const notes = remark && SOUNDS[remark.kind];
    if (notes) playNotes(notes);
  }, [game, remark?.ply, remark?.kind]);
}
