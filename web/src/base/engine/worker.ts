import { type Exports, respond } from './exports';

export interface Job {
  module: WebAssembly.Module;
  request: string;
}

/** `null` if the engine failed, as when it is refused memory. */
export type Result = { reply: string; bytesHeld: number } | null;

let instance: WebAssembly.Instance | undefined;

async function run({ module, request }: Job): Promise<Result> {
  instance ??= await WebAssembly.instantiate(module);
  const engine = instance.exports as unknown as Exports;
  return { reply: respond(engine, request), bytesHeld: engine.memory.buffer.byteLength };
}

self.onmessage = async ({ data }) => postMessage(await run(data).catch(() => null));
self.onmessageerror = () => postMessage(null);
