import { type Signal, signal } from '../signal';
import type { Check } from './checks';

/** What last went wrong with the browser's storage, until the person has seen it. */
export const storageTrouble = signal<'unreadable' | 'newer' | 'unsaved' | null>(null);

export interface Stored<T> extends Signal<T> {
  update(change: Partial<T>): void;
}

interface Format<T> {
  /** The key in `localStorage`, after `tostadas:`. */
  name: string;
  /** Saved as the field `version`. Raising it needs a migration from each earlier one. */
  version: number;
  check: Check<T>;
  fresh: T;
}

/**
 * An object kept in `localStorage` and shared between tabs. Damaged text is moved aside and text
 * from a newer release is left alone, so neither is ever destroyed.
 */
export function stored<T extends object>({ name, version, check, fresh }: Format<T>): Stored<T> {
  const key = `tostadas:${name}`;
  let writable = true;

  function load(): T {
    try {
      const text = localStorage.getItem(key);
      writable = true;
      if (text === null) return fresh;
      const found = parse(text);
      const foundVersion = found?.version;
      if (foundVersion === version && check(found)) return found;
      if (typeof foundVersion === 'number' && foundVersion > version) {
        writable = false;
        storageTrouble.set('newer');
      } else {
        localStorage.setItem(`${key}:damaged`, text);
        localStorage.removeItem(key);
        storageTrouble.set('unreadable');
      }
    } catch {
      writable = false;
      warnUnsaved();
    }
    return fresh;
  }

  const value = signal(load());
  addEventListener('storage', (event) => {
    if (event.key === key) value.set(load());
  });

  function set(next: T): void {
    value.set(next);
    try {
      if (writable) localStorage.setItem(key, JSON.stringify({ ...next, version }));
    } catch {
      warnUnsaved();
    }
  }
  return { ...value, set, update: (change) => set({ ...value.get(), ...change }) };
}

function parse(text: string): { version?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

let warned = false;

function warnUnsaved(): void {
  if (!warned) storageTrouble.set('unsaved');
  warned = true;
}
