import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

test('the linter names what Chromium 87 lacks, unless a test for it stands guard', () => {
  const files = {
    'a.css': '.a:has(b) {\n  scale: 2;\n}\n@supports selector(:has(*)) {\n  .c:has(d) {\n  }\n}\n',
    'b.ts': '/** Not `reportError`. */\nAbortSignal.timeout(1);\nlet signal: AbortSignal;\n',
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(test.info().outputPath(name), text);
  }
  const words = [`${test.info().project.testDir}/../lint/televisions.js`, test.info().outputDir];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr.match(/(?<=, in ).*/g)).toEqual([
    'a.css: .a:has(b) {',
    'a.css: scale: 2;',
    'b.ts: AbortSignal.timeout(1);',
  ]);
});
