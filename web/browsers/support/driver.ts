import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { freePort } from '../../tests/support/free-port';
import type { Setup } from './setups';

/**
 * Runs a command, and ends all that it has started once it exits or the shell's input closes.
 * The input closes even if the test runner is killed.
 */
const SUPERVISOR = '("$@"; kill 0) & read -r _; kill 0';
/** A browser that hangs must still be stopped, and have its log kept. */
const PATIENCE_MS = 120_000;
/** How long its processes have to end by themselves. */
const GRACE_MS = 30_000;

/** Nothing else is inherited, so a browser finds no desktop, proxy or language of the user's. */
const BARE_ENV = {
  PATH: process.env.PATH,
  LANG: 'C.UTF-8',
  // GTK would otherwise start a message bus, outside the process group.
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
};

/** A W3C WebDriver server on loopback, with a scratch home folder and a process group of its own. */
export class Driver {
  /** Every line that it and its browser have printed. */
  readonly log: string[] = [];
  private readonly home = mkdtempSync(join(tmpdir(), 'tostadas-browser-'));
  private port = 0;
  private child?: ChildProcessWithoutNullStreams;
  private closed?: Promise<unknown>;

  async start({ command, env, files = {} }: Setup): Promise<void> {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.home, name)), { recursive: true });
      writeFileSync(join(this.home, name), text);
    }
    this.port = await freePort();
    const child = spawn('sh', ['-c', SUPERVISOR, 'sh', ...command(this.port)], {
      env: { ...BARE_ENV, HOME: this.home, TMPDIR: this.home, ...env },
      detached: true,
    });
    this.child = child;
    // Each process of the group holds the output open, so this waits for the last of them.
    this.closed = once(child, 'close');
    for (const output of [child.stdout, child.stderr]) {
      createInterface(output).on('line', (line) => this.log.push(line));
    }
    const isReady = (): Promise<boolean> => {
      if (child.signalCode) throw new Error(`the driver did not start:\n${this.log.join('\n')}`);
      return this.send('GET', 'status').then(Boolean, () => false);
    };
    await expect.poll(isReady, { intervals: [50] }).toBe(true);
  }

  async send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const url = `http://127.0.0.1:${this.port}/${path}`;
    const headers = { 'content-type': 'application/json' };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async stop(): Promise<void> {
    const { child } = this;
    child?.stdin.destroy();
    const force = setTimeout(() => child?.pid && process.kill(-child.pid, 'SIGKILL'), GRACE_MS);
    await this.closed;
    clearTimeout(force);
    rmSync(this.home, { recursive: true, force: true });
  }
}
