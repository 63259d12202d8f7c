import { language } from './language';
import type { Holes, Message, Values } from './message';

export type Translate<Catalog> = <Key extends keyof Catalog>(
  key: Key,
  ...values: [Holes<Catalog[Key]>] extends [never] ? [] : [values: Values<Catalog[Key]>]
) => string;

/** Refuses a catalog without `as const`, whose holes the compiler could not see. */
type Literal<Catalog> = string extends Catalog[keyof Catalog] ? never : Catalog;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2068\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export function isolated(value: string): string {
  return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

/**
 * Each part of the client has an English catalog of its own, which loads with that part. `name` is
 * its file's name, and its section in each translation.
 */
export function translator<Catalog extends Record<string, Message>>(
  catalog: Catalog & Literal<Catalog>,
  name: string,
): Translate<Catalog> {
  const keys: unknown[] = Object.keys(catalog);
  return (key: keyof Catalog, values: Record<string, string | number> = {}) => {
    const { translation, plurals } = language.get() ?? {};
    const message: Message = translation?.[name]?.[keys.indexOf(key)] ?? catalog[key] ?? '';
    const form =
      typeof message === 'string'
        ? message
        : (message[plurals?.select(Number(values.count)) ?? 'other'] ?? message.other);
    return form.replace(/\{(\w+)\}/g, (_, hole: string) => isolated(String(values[hole] ?? '')));
  };
}
