import { keyOf, read, type Stored, versionOf } from './stored';

/** What these functions need of a store, whatever it holds. */
export type AnyStore = Pick<Stored<object>, 'get' | 'refresh' | 'subscribe' | 'format'>;

/** A value as it is saved. */
export function versioned({ format }: AnyStore, value: object): object {
  return { ...value, version: versionOf(format) };
}

/** Whether a later release has written there, so that this one can neither read nor change it. */
export function isNewer({ format }: AnyStore): boolean {
  try {
    return read(localStorage.getItem(keyOf(format)) ?? '', format) === 'newer';
  } catch {
    return false;
  }
}

/** Saves all of these values or, if the storage will not take one, none. It says which. */
export function saveTogether(values: Map<AnyStore, object>): boolean {
  const replaced = new Map<string, string | null>();
  try {
    for (const [store, value] of values) {
      const key = keyOf(store.format);
      const old = localStorage.getItem(key);
      localStorage.setItem(key, JSON.stringify(versioned(store, value)));
      replaced.set(key, old);
    }
  } catch {
    // Backwards, through states for which there was room.
    for (const [key, old] of [...replaced].reverse()) {
      if (old === null) localStorage.removeItem(key);
      else localStorage.setItem(key, old);
    }
    return false;
  }
  for (const store of values.keys()) store.refresh();
  return true;
}
