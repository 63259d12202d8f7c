import type { Patch } from '../../base/generated/party';

/** Applies a patch as `docs/protocol.md` defines it. What it does not touch keeps its identity. */
export function patched<T>(old: T, patch: Patch | undefined): T {
  return patch === undefined ? old : (apply(old, patch) as T);
}

function apply(old: unknown, patch: Patch | undefined): unknown {
  if (Array.isArray(patch)) return patch.flatMap((entry) => itemsFor(old as unknown[], entry));
  if (patch === null || typeof patch !== 'object') return patch;
  const next: Record<string, unknown> =
    typeof old === 'object' && !Array.isArray(old) ? { ...old } : {};
  for (const [field, part] of Object.entries(patch)) {
    if (field === '-') for (const gone of part as string[]) delete next[gone];
    else next[field] = apply(next[field], part);
  }
  return next;
}

function itemsFor(old: unknown[], entry: Patch): unknown[] {
  const run = Array.isArray(entry) ? entry : [entry];
  if (run.length === 1) return [apply(undefined, run[0])];
  const [from, count, patch] = run as [number, number, Patch?];
  return old.slice(from, from + count).map((item) => patched(item, patch));
}
