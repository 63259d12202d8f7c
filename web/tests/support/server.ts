import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const BINARY =
  process.env.TOSTADAS_BINARY ??
  fileURLToPath(new URL('../../../target/debug/tostadas', import.meta.url));

/** The binary is run away from its source, and can find no other program. */
const BARE = { cwd: tmpdir(), env: { ...process.env, PATH: '' } };

/** Runs a command, and gives what it prints. */
export const tostadas = (...words: string[]) =>
  execFileSync(resolve(BINARY), words, { ...BARE, encoding: 'utf8' });

/** The real binary, on loopback and with a scratch data folder. */
export class Server {
  port = 0;
  private child?: ChildProcess;
  private readonly dataDir = mkdtempSync(join(tmpdir(), 'tostadas-'));

  constructor(private readonly binary = BINARY) {}

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Starts it, or starts it again on the same port and data. */
  async start(...options: string[]) {
    const place = ['--host', '127.0.0.1', '--port', `${this.port}`, '--data-dir', this.dataDir];
    const child = spawn(resolve(this.binary), ['serve', '--no-open', ...place, ...options], {
      ...BARE,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    for await (const line of createInterface(child.stdout)) {
      const port = /ready at .*:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      this.port = Number(port);
      return this;
    }
    throw new Error('the server did not start');
  }

  /** Stops it cleanly, which leaves the whole database in one file, and copies that. */
  async backUp(file: string) {
    await this.kill('SIGTERM');
    copyFileSync(join(this.dataDir, 'rooms.db'), file);
  }

  restore(file: string) {
    copyFileSync(file, join(this.dataDir, 'rooms.db'));
  }

  /** Empties its data folder, as if every room had expired. */
  forgetRooms() {
    rmSync(this.dataDir, { recursive: true });
  }

  /** By default, as `kill -9`. */
  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (!this.child || this.child.exitCode !== null || this.child.signalCode !== null) return;
    const exit = once(this.child, 'exit');
    this.child.kill(signal);
    await exit;
  }

  async remove() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
