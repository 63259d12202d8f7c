import { dayAt } from '../../base/days';
import { ask } from '../../base/engine/ask';
import type { Drill } from '../../base/generated/engine';
import { A_DAY, drills } from '../../game/progress/drills';
import { catchUp } from '../../game/progress/recording';

/** The drills for one sitting. Those of a shape need not be due, and the longest unseen come first. */
export async function pickRound(shape: string | null): Promise<Drill[]> {
  await catchUp();
  const all = drills.get().drills;
  const ofShape = all.filter((drill) => drill.shape === shape).reverse();
  if (ofShape.length > 0)
    return ofShape.sort((a, b) => (a.seen ?? 0) - (b.seen ?? 0)).slice(0, A_DAY);
  const today = dayAt(Date.now());
  const planned = await ask('schedule', { drills: all, today, limit: A_DAY });
  return (planned?.answer ?? []).filter(({ due }) => due !== null && due <= today);
}

/** The days until the first of some drills is due, unless all are learned. */
export function daysUntil(some: Drill[]): number | null {
  const days = some.flatMap(({ due }) => due ?? []);
  return days.length > 0 ? Math.min(...days) - dayAt(Date.now()) : null;
}
