// Styles are global and load with their screens, so two features that name a class alike spoil
// each other only for somebody who visits both. This keeps each class's own rules in one folder.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

const root = process.argv[2] ?? 'src';
/** @type {Map<string, string>} */
const owners = new Map();
for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' }).sort()) {
  if (!name.endsWith('.css')) continue;
  for (const selector of readFileSync(`${root}/${name}`, 'utf8').match(/^\.[\w-]+(?= {)/gm) ?? []) {
    const owner = owners.get(selector) ?? name;
    owners.set(selector, owner);
    if (dirname(owner) === dirname(name)) continue;
    console.error(`${selector} is styled in both ${owner} and ${name}`);
    process.exitCode = 1;
  }
}
