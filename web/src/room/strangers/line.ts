import type { Match, Seek } from '../../base/generated/party';
import { standing } from '../../game/progress/standing';
import { deviceSecret } from './device';

/** The server answers within five seconds. */
const PATIENCE_MS = 12_000;
/** The least time from one request to the next, by how it went. */
const PAUSE_MS = { looking: 1000, unreachable: 2000, full: 10_000 };
/** No request and pause take so long unless the device has slept. */
const ASLEEP_MS = 40_000;
/** Whoever has not looked at the page for so long would not turn up. */
const UNSEEN_MS = 5 * 60_000;

/** How a search stands while it goes on. */
export type Trying = keyof typeof PAUSE_MS;
/** Why it has ended with nobody found. */
export type Out = 'closed' | 'replaced' | 'dozed' | 'stopped';

const BY_CODE: Record<string, Trying | Out> = {
  replaced: 'replaced',
  line_closed: 'closed',
  too_many_rooms: 'full',
  server_full: 'full',
  storage: 'full',
};

/** A place in line lasts as long as this request. */
async function ask(seek: Seek, leaving: AbortSignal): Promise<Match | Trying | Out> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, PATIENCE_MS);
  leaving.addEventListener('abort', abort);
  try {
    const response = await fetch('api/line', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(seek),
      signal: request.signal,
    });
    if (response.status === 204) return 'looking';
    const answer = await response.json();
    return response.ok ? answer : (BY_CODE[answer.error.code] ?? 'unreachable');
  } catch {
    return 'unreachable';
  } finally {
    clearTimeout(timer);
    leaving.removeEventListener('abort', abort);
  }
}

export function isTrying(state: Trying | Out): state is Trying {
  return state in PAUSE_MS;
}

/** Stays in line, through any outage. `since` is when the wait began, by `performance.now()`. */
export async function waitInLine(
  since: number,
  leaving: AbortSignal,
  report: (state: Trying) => void,
): Promise<Match | Out> {
  const device = await deviceSecret();
  let lastSeen = Date.now();
  let hasFailed = false;
  while (!leaving.aborted) {
    const asked = Date.now();
    const waited = Math.round(performance.now() - since);
    const answer = await ask({ device, rating: standing.get().rating?.value, waited }, leaving);
    if (leaving.aborted) break;
    if (typeof answer === 'object' || !isTrying(answer)) return answer;

    // One failure may be a change of networks, and nobody need know of it.
    const state = answer === 'unreachable' && !hasFailed ? 'looking' : answer;
    hasFailed = answer === 'unreachable';
    report(state);
    const pause = asked + PAUSE_MS[state] - Date.now();
    if (pause > 0) await new Promise((done) => setTimeout(done, Math.min(pause, PAUSE_MS[state])));
    if (!document.hidden) lastSeen = Date.now();
    if (Date.now() - asked > ASLEEP_MS || Date.now() - lastSeen > UNSEEN_MS) return 'dozed';
  }
  return 'stopped';
}
