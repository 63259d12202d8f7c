// Holds the shape of the client: imports point down the layers, and never go round in a circle.
// It is JavaScript because the oldest Node that we support runs no TypeScript.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** From the top down. */
const LAYERS = ['app', 'room', 'learn', 'play', 'game', 'ui', 'words', 'base'];

/** Any relative path in quotes, which takes in types, `import()`, globs and workers too. */
const RELATIVE_PATH = /(?<=['"`])\.\.?\/[^'"`\s]*/g;

/** @typedef {[from: string, to: string]} Import */

/** @type {(root: string, files: string[]) => Import[]} */
function importsIn(root, files) {
  return files.flatMap((file) =>
    (readFileSync(`${root}/${file}`, 'utf8').match(RELATIVE_PATH) ?? []).map((written) => {
      const path = posix.join(posix.dirname(file), written);
      const meant = ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((ending) => path + ending);
      return [file, meant.find((name) => files.includes(name)) ?? path];
    }),
  );
}

/** @type {(path: string) => number} */
const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);

/**
 * The two folders where an import's paths part. A folder's loose files count as one more, `*`.
 * @type {(link: Import) => Import}
 */
function foldersOf(link) {
  const [from, to] = link.map((path) => [...path.split('/').slice(0, -1), '*']);
  const depth = from.findIndex((name, at) => name !== to[at]) + 1;
  return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')];
}

/**
 * Describes the circles among the files or folders that `endsOf` gives, with the imports to blame.
 * @type {(imports: Import[], endsOf: (link: Import) => Import) => string[]}
 */
function circlesIn(imports, endsOf) {
  /** @type {Map<string, Map<string, Import>>} */
  const graph = new Map();
  for (const link of imports) {
    const [from, to] = endsOf(link);
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, link));
  }
  const cleared = new Set();
  /** @type {(node: string, trail: Import[]) => string[]} */
  function follow(node, trail) {
    const start = trail.findIndex((link) => endsOf(link)[0] === node);
    if (start >= 0) {
      const circle = trail.slice(start);
      const names = circle.map((link) => endsOf(link)[0]).join(', ');
      return [[names, ...circle.map((link) => link.join(' imports '))].join('\n  ')];
    }
    if (cleared.has(node)) return [];
    const found = [...(graph.get(node) ?? [])].flatMap(([to, link]) =>
      follow(to, [...trail, link]),
    );
    cleared.add(node);
    return found;
  }
  return [...graph.keys()].flatMap((node) => follow(node, []));
}

const root = process.argv[2] ?? 'src';
const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => /\.([jt]sx?|css)$/.test(name))
  .sort();
const imports = importsIn(root, files);
const withinLayers = imports.filter(([from, to]) => layerOf(from) === layerOf(to));

const faults = [
  ...files.filter((file) => layerOf(file) < 0).map((file) => `In no layer: ${file}`),
  ...imports
    .filter(([from, to]) => layerOf(to) < layerOf(from))
    .map((link) => `Not down the layers (${LAYERS.join(', ')}): ${link.join(' imports ')}`),
  ...circlesIn(withinLayers, foldersOf).map((circle) => `A circle of folders: ${circle}`),
  ...circlesIn(withinLayers, (link) => link).map((circle) => `A circle of files: ${circle}`),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
