import { type Signal, signal } from '../signal';
import { type Check, isCount } from './checks';

/** What last went wrong with the browser's storage, until the person has seen it. */
export const storageTrouble = signal<'unreadable' | 'newer' | 'unsaved' | null>(null);

export interface Stored<T> extends Signal<T> {
  update(change: Partial<T>): void;
  /** Takes in another tab's change now, without waiting to hear of it. */
  refresh(): void;
  /** Whether the last change has reached the storage. */
  isSaved(): boolean;
  /** Starts afresh, and keeps what was stored as it keeps damaged text. */
  setAside(): void;
  format: Format<T>;
}

type Fields = Record<string, unknown>;

export interface Format<T> {
  /** The key in `localStorage`, after `tostadas:`. */
  name: string;
  /**
   * The first takes version 1 to 2, and each raises the saved `version` by one. A new field needs
   * none. A field that is renamed, or may hold what the last release would refuse, does.
   */
  migrations?: ((old: Fields) => Fields)[];
  check: Check<T>;
  /** The value until one is saved. It also gives any field that a saved one lacks. */
  fresh: T;
}

/**
 * An object kept in `localStorage` and shared between tabs, which may be of different releases.
 * Text that cannot be read is moved aside, text of a newer version is left alone, and fields that
 * this release does not know are kept. An older version stays as it is until the first change.
 */
export function stored<T extends object>(format: Format<T>): Stored<T> {
  const [key, version] = [keyOf(format), versionOf(format)];
  const value = signal(format.fresh);
  let lastText: string | null = null;
  let writable = true;
  let isSaved = true;

  /** Takes in what is stored, if that has changed since this tab last read or wrote it. */
  function refresh(): void {
    try {
      const text = localStorage.getItem(key);
      if (text === lastText) return;
      lastText = text;
      const found = text === null ? format.fresh : read(text, format);
      writable = found !== 'newer';
      if (found === 'newer') storageTrouble.set(found);
      else {
        if (text !== null && !found) {
          setAside(key, text);
          storageTrouble.set('unreadable');
        }
        value.set(found ?? format.fresh);
      }
    } catch {
      writable = false;
      warnUnsaved();
    }
  }

  function update(change: Partial<T>): void {
    // Another tab may have written unheard. This one's fields belong together, so all of them win.
    const own = Object.entries(value.get()).filter(([name]) => name in format.fresh);
    refresh();
    const next = { ...value.get(), ...Object.fromEntries(own), ...change };
    const text = JSON.stringify({ ...next, version });
    isSaved = false;
    try {
      if (writable) {
        localStorage.setItem(key, text);
        [lastText, isSaved] = [text, true];
      }
    } catch {
      warnUnsaved();
    }
    value.set(next);
  }

  function startAfresh(): void {
    try {
      if (lastText !== null && writable) setAside(key, lastText);
    } catch {
      // With no room for a copy, the next change takes its place.
    }
    update(format.fresh);
  }

  refresh();
  // A page that the browser kept for Back hears of no writes meanwhile.
  for (const event of ['storage', 'pageshow']) addEventListener(event, refresh);
  const own = { update, refresh, isSaved: () => isSaved, setAside: startAfresh, format };
  return { ...value, ...own, set: update };
}

export function keyOf({ name }: Format<unknown>): string {
  return `tostadas:${name}`;
}

export function versionOf({ migrations = [] }: Format<unknown>): number {
  return 1 + migrations.length;
}

/** The value in today's shape, or `null` if the text is damaged or its migration fails. */
export function read<T>(
  text: string,
  { migrations = [], check, fresh }: Format<T>,
): T | 'newer' | null {
  try {
    const { version, ...saved } = JSON.parse(text);
    if (!isCount(version) || version < 1) return null;
    if (version > 1 + migrations.length) return 'newer';
    const migrated = migrations.slice(version - 1).reduce((old, migrate) => migrate(old), saved);
    const found = { ...fresh, ...migrated };
    return check(found) ? found : null;
  } catch {
    return null;
  }
}

function setAside(key: string, text: string): void {
  let aside = `${key}:damaged`;
  // What was set aside before is kept too.
  while ((localStorage.getItem(aside) ?? text) !== text) aside += '+';
  // There may be no room for two copies of a long history.
  localStorage.removeItem(key);
  try {
    localStorage.setItem(aside, text);
  } catch (full) {
    localStorage.setItem(key, text);
    throw full;
  }
}

let warned = false;

function warnUnsaved(): void {
  if (!warned) storageTrouble.set('unsaved');
  warned = true;
}
