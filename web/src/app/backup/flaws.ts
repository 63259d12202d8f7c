// What the stores' own checks do not see. Moves are left to the screens, which judge every game
// that they open: one bad game should not cost a whole backup.

import { ask } from '../../base/engine/ask';
import type { Wish } from '../../base/generated/one-device';
import { isStrength } from '../../game/progress/checks';
import type { Drills } from '../../game/progress/drills';
import { SEEDS } from '../../learn/puzzles/progress';
import type { Match } from '../../play/bots/match';
import { askParty } from '../../room/one-phone/keeper/ask';
import type { Kept } from '../../room/one-phone/keeper/kept';
import type { Flaw } from './entry';
import { MOST_DRILLS } from './merges';

export async function flawInDrills({ drills }: Drills): Promise<Flaw | null> {
  for (const drill of drills.slice(-MOST_DRILLS)) {
    if ((await ask('drill', drill))?.error) return 'damaged';
  }
  return null;
}

export async function flawInMatch({ seed, strength }: Match): Promise<Flaw | null> {
  const isPlayable = seed < SEEDS && (typeof strength !== 'number' || isStrength(strength));
  return isPlayable ? null : 'damaged';
}

export async function flawInParty({ saved, history }: Kept): Promise<Flaw | null> {
  const wishes: Wish[] = saved ? ['look', { games_txt: history }] : [];
  for (const wish of wishes) {
    const reply = await askParty({ saved, now: Date.now(), elapsed: 0, wish });
    if (!reply || !('fault' in reply)) continue;
    // The party takes a history that it cannot read for another release's, as it has no version.
    return reply.fault === 'other_release' && wish === 'look' ? 'newer' : 'damaged';
  }
  return null;
}
