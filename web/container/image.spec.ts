import { expect } from '@playwright/test';
import { test } from './support/test';

test('it starts as a plain user, is healthy while it runs, and stops cleanly', async ({
  container,
}) => {
  const server = container();
  expect(server.config.Volumes).toEqual({ '/data': {} });
  await server.start();
  // Where buildah is run by a plain user, that user is the container's root.
  expect([0, process.getuid()]).not.toContain(server.user);
  expect(server.checkHealth()).toContain('Tostadas answers');
  expect(await server.stop()).toBe(0);
  expect(() => server.checkHealth()).toThrow('does not answer');
  expect(server.banner.slice(1)).toEqual([expect.stringContaining('Set TOSTADAS_PUBLIC_URL')]);
});

test('a backup made while it runs is restored into a new volume', async ({ container }) => {
  const [old, next] = [container(), container()];
  await old.start();
  const created = await fetch(`http://127.0.0.1:${old.port}/api/rooms`, { method: 'POST' });
  const { code } = await created.json();
  next.exec(['tostadas', 'restore', '-'], old.exec(['tostadas', 'backup', '-']));
  await next.start();
  expect((await fetch(`http://127.0.0.1:${next.port}/api/rooms/${code}`)).status).toBe(200);
});
