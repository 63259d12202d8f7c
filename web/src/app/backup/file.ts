import { isCount } from '../../base/storage/checks';
import { read } from '../../base/storage/stored';
import { versioned } from '../../base/storage/together';
import { ENTRIES, LEFT_OUT } from './entries';
import { type Entry, type Flaw, portable } from './entry';

const FORMAT = 'tostadas-backup';
const VERSION = 1;

/** The text of a backup. Each entry is as it is stored, with its own version. */
export function writeBackup(values: Map<Entry, object>): string {
  const entries = [...values]
    .filter(([{ store }, value]) => value !== store.format.fresh)
    .map(([it, value]) => [it.store.format.name, versioned(it.store, portable(it, value))]);
  const backup = { format: FORMAT, version: VERSION, entries: Object.fromEntries(entries) };
  // In ASCII, no editor or mail program can spoil a name by guessing the encoding.
  const escaped = (letter: string): string =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(backup).replace(/[^ -~]/g, escaped)}\n`;
}

/** A backup's values in today's shapes, or why there are none. */
export function readBackup(text: string): Map<Entry, object> | Flaw | 'foreign' {
  try {
    const { format, version, entries } = JSON.parse(text);
    if (format !== FORMAT) return 'foreign';
    if (!isCount(version) || version < 1) return 'damaged';
    if (version > VERSION) return 'newer';
    return entries instanceof Object && !Array.isArray(entries) ? valuesIn(entries) : 'damaged';
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'foreign';
  }
}

function valuesIn(entries: object): Map<Entry, object> | Flaw {
  const values = new Map<Entry, object>();
  for (const [name, saved] of Object.entries(entries)) {
    if (LEFT_OUT.includes(name)) continue;
    const known = ENTRIES.find(({ store }) => store.format.name === name);
    // To pass over what a later release has added would lose it without a word.
    if (!known) return 'newer';
    const value = read(JSON.stringify(saved), known.store.format);
    if (value === null || value === 'newer') return value ?? 'damaged';
    values.set(known, portable(known, value));
  }
  return values;
}
