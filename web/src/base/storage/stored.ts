import { type Signal, signal } from '../signal';
import { type Check, isCount } from './checks';

/** What last went wrong with the browser's storage, until the person has seen it. */
export const storageTrouble = signal<'unreadable' | 'newer' | 'unsaved' | null>(null);

export interface Stored<T> extends Signal<T> {
  update(change: Partial<T>): void;
}

type Fields = Record<string, unknown>;

interface Format<T> {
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
  const key = `tostadas:${format.name}`;
  const version = 1 + (format.migrations?.length ?? 0);
  const value = signal(format.fresh);
  let lastText: string | null = null;
  let writable = true;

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
        if (text !== null && !found) setAside(key, text);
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
    try {
      if (writable) {
        localStorage.setItem(key, text);
        lastText = text;
      }
    } catch {
      warnUnsaved();
    }
    value.set(next);
  }

  refresh();
  // A page that the browser kept for Back hears of no writes meanwhile.
  for (const event of ['storage', 'pageshow']) addEventListener(event, refresh);
  return { ...value, set: update, update };
}

/** The value in today's shape, or `null` if the text is damaged or its migration fails. */
function read<T>(text: string, { migrations = [], check, fresh }: Format<T>): T | 'newer' | null {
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
  localStorage.setItem(aside, text);
  localStorage.removeItem(key);
  storageTrouble.set('unreadable');
}

let warned = false;

function warnUnsaved(): void {
  if (!warned) storageTrouble.set('unsaved');
  warned = true;
}
