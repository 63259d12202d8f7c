import type { Stored } from '../../base/storage/stored';
import type { AnyStore } from '../../base/storage/together';

/** What people are told the numbers of. */
export const KINDS = ['games', 'days', 'drills', 'cards'] as const;
export type Kind = (typeof KINDS)[number];

export type Flaw = 'damaged' | 'newer';

/** How one store goes into a backup, and comes back. */
interface Handling<T> {
  /** It must change nothing when given the same `other` again, or `own` itself. */
  merge(own: T, other: T, file?: Map<Entry, object>): Partial<T>;
  /** The fields that stay on their device, with what a file has in their place. */
  withheld?: Partial<T>;
  /** What is wrong with a value that has the right shape. */
  flawIn?(value: T): Promise<Flaw | null>;
  /** A name for each thing in it. Two stores that have the same thing give it the same name. */
  things?(value: T): Partial<Record<Kind, string[]>>;
}

export interface Entry extends Handling<object> {
  store: AnyStore;
}

export function entry<T extends object>(store: Stored<T>, handling: Handling<T>): Entry {
  return { store, ...handling };
}

/** A value as a file has it: only the fields that this release knows, since others may be secret. */
export function portable({ store, withheld }: Entry, value: object): object {
  const known = Object.entries(value).filter(([field]) =>
    Object.keys(store.format.fresh).includes(field),
  );
  return { ...Object.fromEntries(known), ...withheld };
}

/** How many things of a kind there are in `after` and not in `before`, which are entries' values. */
export function countOf(
  kind: Kind,
  after: Map<Entry, object>,
  before = new Map<Entry, object>(),
): number {
  const known = copiesIn(before, kind);
  return [...copiesIn(after, kind)].reduce(
    (sum, [name, copies]) => sum + Math.max(0, copies - (known.get(name) ?? 0)),
    0,
  );
}

/** For each name, the most times that any one store has it: a game may be played twice. */
function copiesIn(values: Map<Entry, object>, kind: Kind): Map<string, number> {
  const most = new Map<string, number>();
  for (const [{ things }, value] of values) {
    const here = new Map<string, number>();
    for (const name of things?.(value)[kind] ?? []) here.set(name, (here.get(name) ?? 0) + 1);
    for (const [name, copies] of here) most.set(name, Math.max(copies, most.get(name) ?? 0));
  }
  return most;
}
