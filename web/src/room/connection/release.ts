import { useLayoutEffect } from 'preact/hooks';
import type { Status } from './connection';
import type { RoomState } from './state';

const RELOADED = 'tostadas:reloaded';

function ownBuild(): string | undefined {
  return document.querySelector<HTMLScriptElement>('script[type=module]')?.src.split('/').pop();
}

/** Only once for each pair of releases, since a cache may keep serving the old page. */
function reloadFor(release: string): void {
  const attempt = `${ownBuild()} ${release}`;
  try {
    if (sessionStorage.getItem(RELOADED) === attempt) return;
    sessionStorage.setItem(RELOADED, attempt);
    location.reload();
  } catch {
    // With nowhere to note the attempt, reloading might never end.
  }
}

/** Reloads a page of another release than the server's, as soon as that interrupts nothing. */
export function useCurrentRelease(state: RoomState | null, status: Status, isBusy: boolean): void {
  const isOutdated = !import.meta.env.DEV && status.phase === 'up' && state?.build !== ownBuild();
  const isShutOut = status.farewell === 'unsupported_protocol';
  const wanted = isShutOut ? 'protocol' : isOutdated && !isBusy && state?.build;
  useLayoutEffect(() => {
    if (wanted) reloadFor(wanted);
  }, [wanted]);
}
