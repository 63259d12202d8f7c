import { storageTrouble } from '../../base/storage/stored';

/** Keeps the app on the device, and lets the browser offer it for the home screen. */
export function install(workers: ServiceWorkerContainer, warm: Promise<void>): void {
  // Linked only here, so that nothing is offered where it could not work offline.
  const link = { rel: 'manifest', href: 'app.webmanifest' };
  document.head.append(Object.assign(document.createElement('link'), link));
  reloadWhenReplaced(workers);

  // Both fail without a network, and registering also mends a first visit that was cut short.
  const check = () =>
    workers
      .register('sw.js', { updateViaCache: 'none' })
      .then((registration) => registration.update())
      .catch(() => {});
  // The engine has the first call on a thin connection and a slow processor.
  warm.then(check);
  // An installed app may stay open for weeks, and has no reload button.
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}

/** Once a new release is wholly on the device, reloads at the next visit to the home screen. */
function reloadWhenReplaced(workers: ServiceWorkerContainer): void {
  let isReplaced = false;
  // Where nothing is saved, a game lives only in this page.
  let isSaving = !storageTrouble.get();
  storageTrouble.subscribe(() => {
    isSaving = false;
  });

  function reloadIfIdle(): void {
    const isHome = /^#?\/?$/.test(location.hash) && !history.state?.sheet;
    if (isReplaced && isHome && isSaving) location.reload();
  }

  // Only a worker that takes over now is surely newer. The one found at the start may be older.
  workers.addEventListener('controllerchange', async () => {
    isReplaced = !(await introduce(workers));
    reloadIfIdle();
  });
  addEventListener('hashchange', reloadIfIdle);
  introduce(workers);
}

/** Tells the service worker which release this page is. Gives whether it is the worker's own. */
function introduce({ controller }: ServiceWorkerContainer): Promise<boolean> {
  const entry = document.querySelector<HTMLScriptElement>('script[type=module]')?.src;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    controller?.postMessage(entry, [port2]);
  });
}
