import { abortsAfter } from '../deadline';
import type { EngineError } from '../generated/engine';
import { signal } from '../signal';

/** Whether the last attempt to reach the server failed. */
export const unreachable = signal(false);

const PATIENCE_MS = 8000;
const RETRY_MS = 1000;

async function attempt<Reply>(path: string, body: string): Promise<Reply | null> {
  try {
    const signal = abortsAfter(PATIENCE_MS);
    const response = await fetch(path, { method: 'POST', body, signal });
    // A proxy answers with a 5xx while the server behind it is down.
    return response.status >= 500 ? null : await response.json();
  } catch {
    return null;
  }
}

/**
 * Asks one of the server's internal routes. Requests change nothing there, so this repeats one
 * until it is answered. It gives `null` once the answer is no longer wanted.
 */
export async function askServer<Reply>(
  path: 'internal/engine' | 'internal/party',
  body: string,
  unwanted?: AbortSignal,
): Promise<Reply | { error: EngineError } | null> {
  while (!unwanted?.aborted) {
    const reply = await attempt<Reply>(path, body);
    unreachable.set(reply === null);
    if (reply) return reply;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  // Nothing waits on the server now. A request that still does will say so again.
  unreachable.set(false);
  return null;
}
