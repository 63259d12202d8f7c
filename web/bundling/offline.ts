import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Plugin, transformWithOxc } from 'vite';
import { isForEmbedOnly } from './embed.ts';
import { PREVIEW } from './preview.ts';

const SERVICE_WORKER = 'src/app/offline/service-worker.ts';

function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 12);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
}

function wasmAsset(name: string, path: string): { fileName: string; source: Uint8Array } {
  const source = readFileSync(path);
  return { fileName: `assets/${name}-${hashOf(source)}.wasm`, source };
}

/** Makes the bundle the offline app: adds the WebAssembly, and a service worker that lists each file. */
export function offlineApp(enginePath: string): Plugin {
  const engine = wasmAsset('engine', enginePath);
  const party = wasmAsset('party', join(dirname(enginePath), 'tostadas_wasm_party.wasm'));
  const define = {
    'import.meta.env.ENGINE_FILE': JSON.stringify(engine.fileName),
    'import.meta.env.PARTY_FILE': JSON.stringify(party.fileName),
  };
  return {
    name: 'offline-app',
    config: () => ({ define }),
    generateBundle() {
      for (const asset of [engine, party]) this.emitFile({ type: 'asset', ...asset });
    },
    async writeBundle({ dir = 'dist' }, bundle) {
      const files = filesIn(dir).filter(
        (name) => name !== PREVIEW && !isForEmbedOnly(bundle[name]),
      );
      const { code } = await transformWithOxc(readFileSync(SERVICE_WORKER, 'utf8'), SERVICE_WORKER);
      const release = {
        id: hashOf(code, ...files.flatMap((name) => [name, readFileSync(join(dir, name))])),
        entry: Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)
          ?.fileName,
        files: files.filter((name) => name !== 'index.html'),
      };
      writeFileSync(join(dir, 'sw.js'), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
    },
  };
}
