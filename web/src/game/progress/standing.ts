import type { Anchor, Family, Rating, ShapeTally } from '../../base/generated/engine';
import { isCount, isFlag, listOf, orNull, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { unrecordedGames } from '../record/earlier';
import { isDay, isFamily, isLevel, isRating } from './checks';

/** The tallies are of this many games. */
export const RECENT = 100;

export interface Standing {
  rating: Rating | null;
  puzzleRating: Rating | null;
  anchors: Anchor[];
  tallies: ShapeTally[];
  blindSpot: Family | null;
  /** Whether something has been recorded that the engine has yet to see. */
  isBehind: boolean;
  /** Whether the games from before there was a history have been taken into it. */
  hasEarlier: boolean;
  /** The day on which the browser was last asked to keep the storage. */
  askedToKeep: number | null;
}

/** What the history adds up to, for screens that should not have to read it. */
export const standing = stored<Standing>({
  name: 'standing',
  check: shaped<Standing>({
    rating: orNull(isRating),
    puzzleRating: orNull(isRating),
    anchors: listOf(shaped<Anchor>({ level: isLevel, rating: isCount })),
    tallies: listOf(
      shaped<ShapeTally>({ shape: isFamily, blocked: isCount, faced: isCount, enough: isFlag }),
    ),
    blindSpot: orNull(isFamily),
    isBehind: isFlag,
    hasEarlier: isFlag,
    askedToKeep: orNull(isDay),
  }),
  fresh: {
    rating: null,
    puzzleRating: null,
    anchors: [],
    tallies: [],
    blindSpot: null,
    isBehind: false,
    hasEarlier: false,
    askedToKeep: null,
  },
});

/** A first guess has a question mark. */
export function formatRating({ value, settled }: Rating): string {
  return settled ? `${value}` : `${value}?`;
}

export function hasEarlierToTake(): boolean {
  return !standing.get().hasEarlier && unrecordedGames().length > 0;
}

/** Changes these fields and no others, whatever another tab has just done. */
export function updateStanding(change: Partial<Standing>): void {
  standing.refresh();
  const known = standing.get();
  if (JSON.stringify({ ...known, ...change }) !== JSON.stringify(known)) standing.update(change);
}
