import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { TRANSLATED } from './support/languages';

const WORDS = new URL('../src/words/', import.meta.url);

async function english() {
  const names = readdirSync(new URL('en/', WORDS)).map((file) => file.replace('.ts', ''));
  const load = async (name: string) => [
    name,
    (await import(new URL(`en/${name}.ts`, WORDS).href))[name],
  ];
  return Object.fromEntries(await Promise.all(names.map(load)));
}

function flat(catalogs: Record<string, object>) {
  return new Map(
    Object.entries(catalogs).flatMap(([name, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${name}/${key}`, message] as const),
    ),
  );
}

const holes = (text: string) => [...new Set(text.match(/\{[^}]*\}?/g))].sort().join(' ');

test('each language has a translation, and each catalog knows its name', {
  tag: '@quick',
}, async () => {
  const files = readdirSync(new URL('translations/', WORDS));
  expect(files).toEqual(TRANSLATED.map((tag) => `${tag}.json`).sort());
  for (const name of Object.keys(await english())) {
    expect(readFileSync(new URL(`${name}.ts`, WORDS), 'utf8')).toContain(`(${name}, '${name}')`);
  }
});

for (const tag of TRANSLATED) {
  test(`${tag} has every message, with the same values and its own plural forms`, {
    tag: '@quick',
  }, async () => {
    const source = flat(await english());
    const translated = flat(
      JSON.parse(readFileSync(new URL(`translations/${tag}.json`, WORDS), 'utf8')),
    );
    expect([...translated.keys()].sort()).toEqual([...source.keys()].sort());

    const plurals = new Intl.PluralRules(tag);
    const counted = Array.from({ length: 1001 }, (_, count) => plurals.select(count));
    const needed = [...new Set([...counted, 'other'])];
    const faults: string[] = [];
    for (const [key, message] of translated) {
      const check = (holds: boolean, fault: string) => holds || faults.push(`${key}: ${fault}`);
      const original = source.get(key);
      const isPlural = typeof original !== 'string' && needed.length > 1;
      const forms = typeof message === 'string' ? { other: message } : message;
      if (isPlural || typeof message !== 'string') {
        check(`${Object.keys(forms).sort()}` === `${needed.toSorted()}`, `needs ${needed}`);
        check((original.other ?? original).includes('{count}'), 'has forms but no count');
      }
      for (const [form, text] of Object.entries<string>(forms)) {
        const like = typeof original === 'string' ? [original] : [original[form], original.other];
        check(text.trim() !== '', 'is empty');
        check(like.filter(Boolean).map(holes).includes(holes(text)), 'has other values');
      }
    }
    expect(faults).toEqual([]);
  });
}
