import { dayAt } from '../../base/days';
import { ask } from '../../base/engine/ask';
import type { Drill } from '../../base/generated/engine';
import { A_DAY, type Drills, drills } from './drills';

function current(): Drills {
  drills.refresh();
  return drills.get();
}

/** Removes the drills that the engine refuses, each of which would block all the others. */
async function weed(): Promise<boolean> {
  const askAbout = (some: Drill[]) => ask('schedule', { drills: some, today: 0, limit: A_DAY });
  if (!(await askAbout([]))?.answer) return false;
  const refused = new Set<string>();
  for (const drill of current().drills)
    if ((await askAbout([drill]))?.error) refused.add(drill.key);
  if (refused.size === 0) return false;
  drills.update({ drills: current().drills.filter(({ key }) => !refused.has(key)) });
  return true;
}

/** Takes in the answers that are waiting, and then new drills. It says whether that is done. */
export async function schedule(found: Drill[] = []): Promise<boolean> {
  const before = current();
  const [answer, ...answers] = before.answers;
  if (!answer && found.length === 0) return true;
  const news = answer
    ? { today: answer.day, answer: { key: answer.key, solved: answer.solved } }
    : { today: dayAt(Date.now()), found };
  const reply = await ask('schedule', { drills: before.drills, limit: A_DAY, ...news });
  if (current() !== before) return schedule(found);
  if (!reply?.answer) return reply !== null && (await weed()) && schedule(found);
  drills.set({ drills: reply.answer, answers });
  return !answer || schedule(found);
}
