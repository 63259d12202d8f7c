import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../tests/support/free-port';

const FILE = fileURLToPath(new URL('../../../deploy/compose.yaml', import.meta.url));
const { CADDY = '', COMPOSE = '', PATH } = process.env;

/** The compose file, as Docker Compose reads it for a domain. */
export function compose(DOMAIN?: string) {
  const words = ['--file', FILE, '--env-file', '/dev/null', 'config', '--format', 'json'];
  return JSON.parse(`${execFileSync(COMPOSE, words, { env: { DOMAIN, PATH }, stdio: 'pipe' })}`);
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
    const log: string[] = [];
    await new Promise((settle, fail) => {
      createInterface(child.stderr).on('line', (line) => {
        log.push(line);
        if (line.includes('certificate obtained successfully')) settle(null);
      });
      child.on('close', () => fail(new Error(`Caddy has stopped:\n${log.join('\n')}`)));
    });
  }

  async stop() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }
}
