/** Checks that what comes back from storage has the shape that the code expects. */
export type Check<T> = (value: unknown) => value is T;

export const isText: Check<string> = (value) => typeof value === 'string';
export const isFlag: Check<boolean> = (value) => typeof value === 'boolean';
export const isCount: Check<number> = (value): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export function between(least: number, most: number): Check<number> {
  return (value): value is number => typeof value === 'number' && value >= least && value <= most;
}

export function wholeBetween(least: number, most: number): Check<number> {
  const isInRange = between(least, most);
  return (value): value is number => Number.isInteger(value) && isInRange(value);
}

export function oneOf<const T>(...choices: readonly T[]): Check<T> {
  return (value): value is T => choices.includes(value as T);
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value) => value === null || check(value);
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value) => value === undefined || check(value);
}

export function listOf<T>(check: Check<T>): Check<T[]> {
  return (value) => Array.isArray(value) && value.every(check);
}

/** An object with these fields. One saved before a field was `added` is given that default. */
export function shaped<T>(
  fields: { [Field in keyof T]-?: Check<T[Field]> },
  added?: Partial<NoInfer<T>>,
): Check<T> {
  const checks = Object.entries<Check<unknown>>(fields);
  return (value): value is T => {
    if (typeof value !== 'object' || value === null) return false;
    if (added) Object.assign(value, { ...added, ...value });
    return checks.every(([field, check]) => check((value as Record<string, unknown>)[field]));
  };
}
