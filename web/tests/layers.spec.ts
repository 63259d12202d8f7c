import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';

type Sources = Record<string, string>;

function lint(sources: Sources, name = 'layers'): { status: number | null; stderr: string } {
  const root = test.info().outputPath('src');
  for (const [name, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const linter = fileURLToPath(new URL(`../lint/${name}.js`, import.meta.url));
  return spawnSync(process.execPath, [linter, root], { encoding: 'utf8' });
}

test('imports that point down, or one way within a layer, pass', () => {
  const sources = {
    'app/a.ts': "import '../game/b'; import '../base/e';",
    'game/b.ts': "import './table/c'; import './board/d';",
    'game/table/c.tsx': "import '../board/d';",
    'game/board/d.ts': "import '../../base/e';",
    'base/e.ts': '',
  };
  expect(lint(sources)).toMatchObject({ status: 0, stderr: '' });
});

const UPWARD = {
  'a value': "import { b } from '../game/b';",
  'a type': "import type { B } from '../game/b';",
  'an inline type': "type B = import('../game/b').B;",
  'a re-export': "export * from '../game/b';",
  'a lazy module': "const b = () => import('../game/b');",
  'a worker': "new Worker(new URL('../game/b.ts', import.meta.url));",
  'a style sheet': "import '../game/b.css';",
};

const FAULTS: [name: string, sources: Sources, message: RegExp][] = [
  ...Object.entries(UPWARD).map(([kind, text]): [string, Sources, RegExp] => [
    `${kind} from a higher layer`,
    { 'ui/a.ts': text, 'game/b.ts': '' },
    /^Not down the layers .*: ui\/a.ts imports game\/b/,
  ]),
  ['a folder that is no layer', { 'extras/a.ts': '' }, /^In no layer: extras\/a.ts/],
  [
    'a circle of three folders, though of no files',
    {
      'room/a/one.ts': "import '../b/two';",
      'room/b/one.ts': "import '../c/two';",
      'room/c/one.ts': "import '../a/two';",
    },
    /^A circle of folders: room\/a, room\/b, room\/c\n/,
  ],
  [
    'a circle through loose files, deep in a layer',
    { 'room/a/one.ts': "import './b/two';", 'room/a/b/one.ts': "import '../two';" },
    /^A circle of folders: room\/a\/b, room\/a\/\*\n/,
  ],
  [
    'a circle of files, closed by a type',
    { 'ui/a.ts': "import './b';", 'ui/b.tsx': "import type { A } from './a';" },
    /^A circle of files: ui\/a.ts, ui\/b.tsx\n/,
  ],
];

for (const [name, sources, message] of FAULTS) {
  test(`the linter refuses ${name}`, () => {
    expect(lint(sources)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
}

test('two folders may not style the same class, except within their own', () => {
  const own = { 'play/a.css': '.card {\n}', 'play/b.css': '.card {\n}' };
  expect(lint({ ...own, 'room/c.css': '.lobby .card {\n}' }, 'styles').status).toBe(0);
  expect(lint({ ...own, 'room/c.css': '.card {\n}' }, 'styles')).toMatchObject({
    status: 1,
    stderr: '.card is styled in both play/a.css and room/c.css\n',
  });
});
