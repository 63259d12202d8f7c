import { type Plugin, runnerImport } from 'vite';

type Catalogs = Record<string, Record<string, unknown>>;

const TRANSLATION = /\/words\/translations\/\w+\.json$/;

/**
 * Takes the keys out of each translation, of whose download they would be a third. A catalog's
 * messages are listed in the order of the English ones, which is how `translator.ts` finds them.
 */
export function translationsWithoutKeys(): Plugin {
  let english: Promise<{ module: { default: Catalogs }; dependencies: string[] }> | undefined;
  return {
    name: 'translations-without-keys',
    enforce: 'pre',
    watchChange() {
      english = undefined;
    },
    async transform(text, id) {
      if (!TRANSLATION.test(id)) return null;
      english ??= runnerImport('./src/words/english.ts');
      const { module, dependencies } = await english;
      for (const file of dependencies) this.addWatchFile(file);
      const translation: Catalogs = JSON.parse(text);
      const lists = Object.entries(module.default).map(([name, catalog]) => [
        name,
        Object.keys(catalog).map((key) => translation[name]?.[key]),
      ]);
      return JSON.stringify(Object.fromEntries(lists));
    },
  };
}
