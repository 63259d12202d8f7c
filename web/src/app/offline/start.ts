import { warmUp } from '../../base/engine/device';
import { install } from './install';

/** Starts the offline app, in a build that is one. */
export function startOffline(): void {
  // Browsers have service workers only on HTTPS and localhost.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (import.meta.env.ENGINE_FILE) {
    const warm = warmUp();
    if (workers) install(workers, warm);
  } else if (workers?.controller) {
    import('./leave').then(({ leave }) => leave(workers)).catch(() => {});
  }
}
