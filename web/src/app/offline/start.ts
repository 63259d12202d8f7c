import { engineWaits, warmUp } from '../../base/engine/device';
import { currentPlace, watchPlace } from '../../base/router';
import { install } from './install';

/** The progress page needs no engine to open, and a solve would take a core from reading its games. */
const PROGRESS_LEAD_MS = 1000;

async function warmUpInTurn(): Promise<void> {
  if (currentPlace().path[0] === 'progress')
    await new Promise((done) => setTimeout(done, PROGRESS_LEAD_MS));
  return warmUp();
}

/** The app is a megabyte, which would hold up a guest who is joining over a thin connection. */
function outsideRooms(start: () => void): void {
  const look = (): void => {
    engineWaits.set(['room', 'screen'].includes(currentPlace().path[0] ?? ''));
    if (engineWaits.get()) return;
    stop();
    start();
  };
  const stop = watchPlace(look);
  look();
}

/** Starts the offline app, in a build that is one. */
export function startOffline(): void {
  // Browsers have service workers only on HTTPS and localhost.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (import.meta.env.ENGINE_FILE) {
    const start = (): void => {
      const warm = warmUpInTurn();
      if (workers) install(workers, warm);
    };
    if (workers?.controller) start();
    else outsideRooms(start);
  } else if (workers?.controller) {
    import('./leave').then(({ leave }) => leave(workers)).catch(() => {});
  }
}
