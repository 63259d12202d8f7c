import { dateOf, dayAt } from '../../base/days';
import { type AnyStore, isNewer, saveTogether } from '../../base/storage/together';
import { catchUp } from '../../game/progress/catching-up';
import { takeInEarlier } from '../../game/progress/from-earlier';
import { standing } from '../../game/progress/standing';
import { visits } from '../../room/connection/keys';
import type { Kept } from '../../room/one-phone/keeper/kept';
import { download } from '../../ui/download';
import { currentValues, ENTRIES, PARTY } from './entries';
import { countOf, type Entry, type Flaw, KINDS, type Kind } from './entry';
import { readBackup, writeBackup } from './file';

/** Several times what a browser stores, in case the file has been laid out for reading. */
export const LIMIT_MB = 10;

export type Refusal = Flaw | 'foreign' | 'tooLarge' | 'unreadable' | 'full' | 'behind';

export interface Gain {
  counts: [Kind, number][];
  isChanged: boolean;
  /** What became of the file's party, unless it has none or this device has the same. */
  party: 'added' | 'leftOut' | null;
}

/** Whether a later release has used the storage, so that this page does not see all of it. */
function isBehind(): boolean {
  return [standing, ...ENTRIES.map(({ store }) => store)].some(isNewer);
}

/** Hands the person their backup, and gives its name. It gives `null` if this page is too old to. */
export function exportAll(): string | null {
  if (isBehind()) return null;
  takeInEarlier(visits.get().name);
  const name = `tostadas-${dateOf(dayAt(Date.now()))}.json`;
  download(name, new Blob([writeBackup(currentValues())], { type: 'application/json' }));
  return name;
}

/** Adds all of a backup to what is here, or none of it. */
export async function importAll(file: Blob): Promise<Gain | Refusal> {
  if (file.size > LIMIT_MB * 1e6) return 'tooLarge';
  const text = await file.text().catch(() => null);
  if (text === null) return 'unreadable';
  const values = readBackup(text);
  if (typeof values === 'string') return values;
  for (const [{ flawIn }, value] of values) {
    const flaw = await flawIn?.(value);
    if (flaw) return flaw;
  }
  return isBehind() ? 'behind' : merge(values);
}

/** It waits for nothing, so nothing can change between its reading and its writing. */
function merge(theirs: Map<Entry, object>): Gain | 'full' {
  takeInEarlier(visits.get().name);
  const before = currentValues();
  const changes = new Map<AnyStore, object>();
  for (const [it, own] of before) {
    const other = theirs.get(it);
    const merged = other ? { ...own, ...it.merge(own, other, theirs) } : own;
    if (JSON.stringify(merged) !== JSON.stringify(own)) changes.set(it.store, merged);
  }
  const isChanged = changes.size > 0;
  if (isChanged) {
    standing.refresh();
    // The other device has taken in its own earlier games, under its own person's name.
    changes.set(standing, { ...standing.get(), isBehind: true, hasEarlier: true });
    if (!saveTogether(changes)) return 'full';
    catchUp();
  }
  const after = currentValues();
  const counts = KINDS.map((kind): [Kind, number] => [kind, countOf(kind, after, before)]);
  const [offered, kept] = [theirs, after].map((values) => partyIn(values));
  const party = changes.has(PARTY.store) ? 'added' : offered && offered !== kept ? 'leftOut' : null;
  return { counts: counts.filter(([, count]) => count > 0), isChanged, party };
}

function partyIn(values: Map<Entry, object>): string | undefined {
  return (values.get(PARTY) as Kept | undefined)?.saved?.state;
}
