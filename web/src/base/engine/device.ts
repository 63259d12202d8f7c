import type { EngineError, Response } from '../generated/engine';
import { signal } from '../signal';
import type { Kind } from './questions';
import { type Thread, thread } from './thread';

/** Whether this device has turned out unable to run the engine. A reload tries again. */
export const engineFailed = /* @__PURE__ */ signal(false);

/** While this is set, the engine is not downloaded, and questions go to the server. */
export const engineWaits = /* @__PURE__ */ signal(false);

/** These need only the rules. They have a thread of their own, so no move waits for a solve. */
const QUICK: Kind[] = [
  'game',
  'replay',
  'write_record',
  'threats',
  'read',
  'rate',
  'blind_spot',
  'schedule',
  'drill',
];

let threads: { quick: Thread; solver: Thread } | undefined;

/** Fails in a browser without WebAssembly or its SIMD. */
async function compile(): Promise<WebAssembly.Module> {
  // Compiling from the stream needs a content type that not every static host sends.
  const response = await fetch(import.meta.env.ENGINE_FILE);
  return WebAssembly.compile(await response.arrayBuffer());
}

function startThreads(): NonNullable<typeof threads> {
  const compiled = compile();
  return { quick: thread(compiled), solver: thread(compiled) };
}

/** Asks the WebAssembly engine. Gives `null` if it has failed or waits, or nobody wants the reply. */
export async function askDevice(
  kind: Kind,
  request: string,
  unwanted?: AbortSignal,
): Promise<Response | { error: EngineError } | null> {
  if (engineFailed.get() || engineWaits.get()) return null;
  threads ??= startThreads();
  const reply = await threads[QUICK.includes(kind) ? 'quick' : 'solver'](request, unwanted);
  if (reply === null && !unwanted?.aborted) engineFailed.set(true);
  return reply === null ? null : JSON.parse(reply);
}

/** Starts both threads and solves the default rules, while the person is still choosing. */
export async function warmUp(): Promise<void> {
  const start = performance.now();
  // Starting them sooner would take the cores from the first layout. A hidden page has none.
  if (!document.hidden)
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  askDevice('game', '{"game":{"rules":"","moves":[]}}');
  if (await askDevice('analyze', '{"analyze":{}}')) performance.measure('first solve', { start });
}
