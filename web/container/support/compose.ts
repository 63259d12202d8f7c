import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { connect } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { freePort } from '../../tests/support/free-port';

const FILE = fileURLToPath(new URL('../../../deploy/compose.yaml', import.meta.url));
const { CADDY = '', COMPOSE = '', PATH } = process.env;

/** The compose file, as Docker Compose reads it beside a `.env` with a domain and other settings. */
export function compose(DOMAIN?: string, settings: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'tostadas-compose-'));
  try {
    copyFileSync(FILE, join(cwd, 'compose.yaml'));
    const lines = Object.entries({ DOMAIN, ...settings }).map((it) => `${it.join('=')}\n`);
    if (DOMAIN !== undefined) writeFileSync(join(cwd, '.env'), lines.join(''));
    const words = ['config', '--format', 'json'];
    return JSON.parse(`${execFileSync(COMPOSE, words, { cwd, env: { PATH }, stdio: 'pipe' })}`);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Whether a handshake succeeds, which it does only once Caddy has its certificate at hand. */
async function shakesHands(port: number) {
  const socket = connect({
    port,
    host: '127.0.0.1',
    servername: 'localhost',
    rejectUnauthorized: false,
  });
  const isSecure = await once(socket, 'secureConnect').then(Boolean, () => false);
  socket.destroy();
  return isSecure;
}

/** Runs the compose file's own script for Caddy, but on loopback and with its own certificates. */
export class Caddy {
  private child?: ChildProcess;

  async start(folder: string, domain: string, ports: { https: number; server: number }) {
    const { entrypoint, environment } = compose(domain).services.caddy;
    const onLoopback = [
      'admin off',
      'local_certs',
      'default_bind 127.0.0.1',
      `http_port ${await freePort()}`,
      `https_port ${ports.https}`,
    ];
    const script = entrypoint[2]
      .replaceAll('$$', '$')
      .replace('admin off', onLoopback.join('\n'))
      .replace('tostadas:5544', `127.0.0.1:${ports.server}`);
    const env = { ...environment, HOME: folder, PATH: dirname(CADDY) + delimiter + PATH };
    const child = spawn(entrypoint[0], [entrypoint[1], script], { env, stdio: 'pipe' });
    this.child = child;
    let log = '';
    child.stderr.on('data', (text) => {
      log += text;
    });
    await expect.poll(async () => (await shakesHands(ports.https)) || log).toBe(true);
  }

  async stop() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }
}
