import { type Signal, signal } from '../base/signal';
import type { Message } from './message';

/** Each language by its tag, under its own name for itself. */
export const LANGUAGES = new Map([
  ['en', 'English'],
  ['es', 'Español'],
  ['fr', 'Français'],
  ['de', 'Deutsch'],
  ['it', 'Italiano'],
  ['pt', 'Português'],
  ['ru', 'Русский'],
  ['zh', '中文'],
  ['ja', '日本語'],
]);

/** Each catalog's messages, in the order of the English ones: see `bundling/translations.ts`. */
type Translation = Record<string, (Message | null)[]>;

interface Language {
  tag: string;
  translation: Translation;
  plurals: Intl.PluralRules;
}

const translations = import.meta.glob<Translation>('./translations/*.json', { import: 'default' });

/** Comes before the browser's languages. */
let picked: Signal<{ tag: string | null }> | undefined;

/** The language on the screen: `null` until the first one has loaded. */
export const language = signal<Language | null>(null);

function wanted(): string {
  const tags = [picked?.get().tag ?? '', ...navigator.languages];
  return (
    tags.map((tag) => tag.toLowerCase().split('-')[0] ?? '').find((tag) => LANGUAGES.has(tag)) ??
    'en'
  );
}

function speak(tag: string, translation: Translation): void {
  document.documentElement.lang = tag;
  language.set({ tag, translation, plurals: new Intl.PluralRules(tag) });
}

function follow(): void {
  const tag = wanted();
  const load = translations[`./translations/${tag}.json`];
  if (!load) {
    speak('en', {});
    return;
  }
  load().then(
    (translation) => tag === wanted() && speak(tag, translation),
    // English comes with each screen, so a failed download still leaves words to show.
    () => language.get() ?? speak('en', {}),
  );
}

/** Loads the browser's language, or the person's `choice` on a page that has one, and follows it. */
export function startLanguage(choice?: typeof picked): void {
  picked = choice;
  picked?.subscribe(follow);
  addEventListener('languagechange', follow);
  follow();
}
