import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';

/** The client's own modules as one script, since they need a bundler and a browser. */
async function bundle(name: string, modules: string[]): Promise<string> {
  const root = fileURLToPath(new URL('../../src/', import.meta.url));
  const source = modules.map((path) => `export * from ${JSON.stringify(root + path)};`).join('');
  const isEntry = (id: string) => id.endsWith('all-modules');
  const built = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'import.meta.env.HAS_SERVER': true },
    plugins: [
      {
        name: 'all-modules',
        resolveId: (id) => (isEntry(id) ? id : null),
        load: (id) => (isEntry(id) ? source : null),
      },
    ],
    build: { write: false, lib: { entry: 'all-modules', name, formats: ['iife'] } },
  });
  const [first] = [built].flat();
  if (!first || !('output' in first)) throw new Error('nothing was bundled');
  return first.output[0].code;
}

const bundles = new Map<string, Promise<string>>();

async function addModules(page: Page, name: string, modules: string[]): Promise<void> {
  const key = [name, ...modules].join();
  const script = bundles.get(key) ?? bundle(name, modules);
  bundles.set(key, script);
  await page.addScriptTag({ content: await script });
}

/** Opens an empty page, with no server, where the global `name` has these modules' exports. */
export async function openModules(page: Page, name: string, modules: string[]): Promise<void> {
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://party.test/');
  await addModules(page, name, modules);
}

/** The same on the page's server, whose engine the modules ask and whose storage they share. */
export async function openServedModules(page: Page, name: string, modules: string[]) {
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./empty');
  await addModules(page, name, modules);
}
