import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '../../tests/support/test';
import { Caddy, compose } from './compose';
import { Container, type Settings } from './container';

interface Fixtures {
  folder: string;
  /** A new container, not yet started. */
  container: (settings?: Settings) => Container;
  /** Starts what `docker compose up` would, with HTTPS on a port of loopback. */
  composeUp: (domain: string, https: number, settings?: Settings) => Promise<Container>;
}

export const test = base.extend<Fixtures>({
  // No plain server is needed.
  baseURL: undefined,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tostadas-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  container: async ({ folder }, use) => {
    const containers: Container[] = [];
    await use((settings) => {
      containers.push(new Container(folder, settings));
      return containers.at(-1);
    });
    for (const container of containers) await container.stop();
    containers[0]?.removeImage();
  },
  composeUp: async ({ folder, container }, use) => {
    const caddy = new Caddy();
    await use(async (domain, https, settings) => {
      const { environment } = compose(domain, settings).services.tostadas;
      // Loopback stands in for the network between the two.
      const server = container({
        ...environment,
        TOSTADAS_TRUSTED_PROXY: '127.0.0.1',
      });
      await server.start();
      await caddy.start(folder, domain, { https, server: server.port });
      return server;
    });
    await caddy.stop();
  },
});
