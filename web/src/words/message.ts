/** A message, or its plural forms. `{name}` stands for a value, and `count` picks the form. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
