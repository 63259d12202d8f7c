/** A message, or its plural forms. `{name}` stands for a value, and `count` picks the form. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

type HolesIn<Text> = Text extends `${string}{${infer Hole}}${infer Rest}`
  ? Hole | HolesIn<Rest>
  : never;

/** The names of the values that a message needs. Of several messages, all that any one needs. */
export type Holes<M> = M extends string ? HolesIn<M> : 'count' | HolesIn<M[keyof M]>;

/** A `count` is a number, since another language may pick a form by it where English does not. */
export type Values<M> = { [Hole in Holes<M>]: Hole extends 'count' ? number : string | number };
