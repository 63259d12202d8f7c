// Never run or bundled. `tsc` fails if it accepts a line that is marked as an error.
import { translator } from './translator';

const t = translator(
  {
    plain: 'Play',
    versus: '{first} against {second}',
    wins: { one: 'A win for {name}', other: 'Wins for {name}' },
    lead: { one: '{name} leads', other: '{count} share the lead' },
  } as const,
  'example',
);
declare const either: 'plain' | 'versus';

t('plain');
t('versus', { first: 'Ana', second: 2 });
t('wins', { name: 'Ana', count: 1 });
t(either, { first: 'Ana', second: 'Ben' });

// @ts-expect-error: no such key
t('plane');
// @ts-expect-error: no values
t('versus');
// @ts-expect-error: one is missing
t('versus', { first: 'Ana' });
// @ts-expect-error: one is misspelt
t('versus', { first: 'Ana', secnod: 'Ben' });
// @ts-expect-error: one may be undefined
t('versus', { first: 'Ana', second: undefined });
// @ts-expect-error: there is no hole for it
t('plain', { name: 'Ana' });
// @ts-expect-error: plural forms need a count, even if none shows it
t('wins', { name: 'Ana' });
// @ts-expect-error: a count is a number
t('wins', { name: 'Ana', count: 'one' });
// @ts-expect-error: a hole in any one form needs its value
t('lead', { count: 2 });
// @ts-expect-error: so does a hole in any message that the key may name
t(either);
// @ts-expect-error: without `as const` no hole would be seen
translator({ versus: '{first} against {second}' } as { versus: string }, 'example');
