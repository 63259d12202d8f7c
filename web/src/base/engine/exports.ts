/** What `crates/wasm` and `crates/wasm-party` export. */
export interface Exports {
  memory: WebAssembly.Memory;
  tostadas_reserve(length: number): number;
  tostadas_respond(): number;
  tostadas_reply(): number;
}

/** From a request's JSON to its reply's. It blocks while the engine thinks. */
export function respond(engine: Exports, request: string): string {
  // A call may grow the memory, which detaches the earlier views of it.
  const view = (start: number, length: number) =>
    new Uint8Array(engine.memory.buffer, start, length);
  const bytes = new TextEncoder().encode(request);
  view(engine.tostadas_reserve(bytes.length), bytes.length).set(bytes);
  const length = engine.tostadas_respond();
  return new TextDecoder().decode(view(engine.tostadas_reply(), length));
}
