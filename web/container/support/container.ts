import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';

export type Settings = Record<string, string>;

/** The last of a line of processes, each started by the one before. */
function youngest(id: number): number {
  const threads = readdirSync(`/proc/${id}/task`);
  const children = threads.map((it) => readFileSync(`/proc/${id}/task/${it}/children`, 'utf8'));
  const child = Number.parseInt(children.join(''), 10);
  return child ? youngest(child) : id;
}

/** The image with a new volume, run by buildah. It has no network of its own, so it uses loopback. */
export class Container {
  port = 0;
  /** What the server has printed on standard output. */
  readonly banner: string[] = [];
  private readonly name: string;
  private readonly storage: string[];
  private running?: ChildProcess;

  constructor(
    folder: string,
    private readonly settings: Settings = {},
  ) {
    const [root, runroot] = [join(folder, 'storage'), join(folder, 'run')];
    this.storage = ['--storage-driver=vfs', `--root=${root}`, `--runroot=${runroot}`];
    const image = `docker-archive:${process.env.IMAGE_ARCHIVE}`;
    this.name = `${this.buildah(['from', '--quiet', '--format=docker', image])}`.trim();
  }

  private buildah(words: string[], input?: Buffer) {
    return execFileSync('buildah', [...this.storage, ...words], { input, stdio: 'pipe' });
  }

  /** What the image tells an engine to do. */
  get config() {
    return JSON.parse(`${this.buildah(['inspect', this.name])}`).Docker.config;
  }

  private toRun(command: string[]) {
    const settings = { ...this.settings, TOSTADAS_HOST: '127.0.0.1', TOSTADAS_PORT: this.port };
    const env = Object.entries(settings).map(([name, value]) => `--env=${name}=${value}`);
    return ['run', '--isolation=chroot', '--cap-drop=all', ...env, this.name, '--', ...command];
  }

  /** Runs a command inside, which must succeed, and gives what it prints. */
  exec(command: string[], input?: Buffer) {
    return this.buildah(this.toRun(command), input);
  }

  checkHealth() {
    return `${this.exec(this.config.Healthcheck.Test.slice(1))}`;
  }

  /** Starts it, or starts it again on the same port and volume. */
  async start() {
    const { Entrypoint, Cmd } = this.config;
    const words = [...this.storage, ...this.toRun([...Entrypoint, ...Cmd])];
    const child = spawn('buildah', words, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.running = child;
    this.banner.length = 0;
    createInterface(child.stdout).on('line', (line) => this.banner.push(line));
    await expect.poll(() => this.banner[0]).toContain('Tostadas is ready');
    this.port = Number(this.banner[0].split(':').pop());
  }

  /** The user that the server runs as, as this machine sees it. */
  get user() {
    const status = readFileSync(`/proc/${youngest(this.running.pid)}/status`, 'utf8');
    return Number(/^Uid:\s+(\d+)/m.exec(status)[1]);
  }

  /** Stops it as an engine does, if it runs, and gives its exit status. */
  async stop() {
    if (this.running?.exitCode !== null) return this.running?.exitCode;
    const closed = once(this.running, 'close');
    process.kill(youngest(this.running.pid), 'SIGTERM');
    return (await closed)[0];
  }

  /** Removes its image and all containers of that, whose files a plain user could not delete. */
  removeImage() {
    this.buildah(['rmi', '--all', '--force']);
  }
}
