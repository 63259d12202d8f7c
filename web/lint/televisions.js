// Refuses the commonest CSS and browser APIs that Chromium 87 lacks and that the build cannot
// rewrite. The language's own library is held by `lib` in tsconfig.json.
import { readdirSync, readFileSync } from 'node:fs';

const CSS = [
  /:(is|where|has|modal|user-invalid)\b/,
  /^\s*(aspect-ratio|translate|scale|rotate|field-sizing):/,
  /overflow.*: .*\bclip\b/,
  /\d(lvh|[sdl]v(w|min|max)|cq(h|i|b|min|max)|r?lh)\b/,
  /\b(color-mix|round)\(|\bsubgrid\b|@(layer|scope|starting-style)\b/,
];
const SCRIPT = [
  /\b(reportError|structuredClone)\b/,
  /\bAbortSignal\.\w|\bURL\.(canParse|parse)\b/,
  /\.(throwIfAborted|checkVisibility|showPopover|showPicker|randomUUID|startViewTransition)\(/,
  /addEventListener\(.*\bsignal\b|\binert\b[=>]/,
];
/** What is in an `@supports` block or a comment is safe. */
const EXEMPT = /^@supports[\s\S]*?^}|\/\*[\s\S]*?\*\//gm;

const root = process.argv[2] ?? 'src';
for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' }).sort()) {
  if (!/\.(tsx?|css)$/.test(name)) continue;
  const tooNew = name.endsWith('.css') ? CSS : SCRIPT;
  for (const line of readFileSync(`${root}/${name}`, 'utf8').replace(EXEMPT, '').split('\n')) {
    if (!tooNew.some((pattern) => pattern.test(line))) continue;
    console.error(`Too new for Chromium 87, in ${name}: ${line.trim()}`);
    process.exitCode = 1;
  }
}
