import { t } from './core';
import { isolated } from './translator';

/** Items one after another: "Ana, Ben, Cara". */
export function listed(items: readonly string[]): string {
  return items.map(isolated).join(t('app.comma'));
}

/** Items within a sentence: "a3 and e3", or "a3 or e3". */
export function joined(items: Iterable<string>, type: 'conjunction' | 'disjunction'): string {
  return new Intl.ListFormat(document.documentElement.lang, { type }).format(items);
}

/** Headlines and sentences as running text. Each gets a full stop unless it ends in a mark. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts
    .flatMap((words) => words || [])
    .map((words) => (/[.!?…。！？]$/.test(words) ? words : t('app.sentence', { words })))
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}
