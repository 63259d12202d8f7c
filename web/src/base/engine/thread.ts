import type { Job, Result } from './worker';

/**
 * The engine keeps every table that it has solved, and WebAssembly never gives memory back. A
 * worker that holds more than this is replaced. One solve adds about 31 MB, so none passes 100.
 */
const MOST_BYTES_HELD = 66e6;

/** Gives a request's reply, or `null` if the engine fails or the reply is no longer wanted. */
export type Thread = (request: string, unwanted?: AbortSignal) => Promise<string | null>;

/** An engine in a worker. Requests queue on the page, where unwanted ones can still be dropped. */
export function thread(compiled: Promise<WebAssembly.Module>): Thread {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function post(request: string): Promise<Result> {
    return new Promise((resolve, reject) => {
      // It starts up while the engine is still being fetched and compiled.
      worker ??= new Worker(new URL('./worker.ts', import.meta.url));
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      compiled
        .then((module) => worker?.postMessage({ module, request } satisfies Job))
        .catch(reject);
    });
  }

  async function attempt(request: string): Promise<string | null> {
    const result = await post(request).catch(() => null);
    if (!result || result.bytesHeld > MOST_BYTES_HELD) {
      worker?.terminate();
      worker = undefined;
    }
    return result?.reply ?? null;
  }

  return (request, unwanted) => {
    // A fresh worker may succeed where one that held other tables ran out of memory.
    const reply = queue.then(async () =>
      unwanted?.aborted ? null : ((await attempt(request)) ?? attempt(request)),
    );
    queue = reply;
    return reply;
  };
}
