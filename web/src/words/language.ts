import { signal } from '../base/signal';
import { isText, orNull, shaped } from '../base/storage/checks';
import { stored } from '../base/storage/stored';
import type { Message } from './message';

/** Each language by its tag, under its own name for itself. */
export const LANGUAGES = new Map([
  ['en', 'English'],
  ['es', 'Español'],
  ['fr', 'Français'],
  ['de', 'Deutsch'],
  ['pt', 'Português'],
  ['zh', '中文'],
]);

/** A language's messages, by catalog and key. */
type Translation = Record<string, Record<string, Message>>;

interface Language {
  tag: string;
  translation: Translation;
  plurals: Intl.PluralRules;
}

const translations = import.meta.glob<Translation>('./translations/*.json', { import: 'default' });

/** The language that the person picked. Until then it is the browser's. */
export const picked = stored<{ tag: string | null }>({
  name: 'language',
  check: shaped({ tag: orNull(isText) }),
  fresh: { tag: null },
});

/** The language on the screen: `null` until the first one has loaded. */
export const language = signal<Language | null>(null);

function wanted(): string {
  const tags = [picked.get().tag ?? '', ...navigator.languages];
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

picked.subscribe(follow);
addEventListener('languagechange', follow);
follow();
