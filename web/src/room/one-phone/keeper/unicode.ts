/** By the numbers of `Form` in `crates/party/src/unicode.rs`. */
const FORMS = [
  (text: string) => text.normalize('NFC'),
  (text: string) => text.normalize('NFKC'),
  (text: string) => Array.from(text, (character) => character.toLowerCase()).join(''),
  (text: string) => text.toUpperCase(),
] as const;

/** What `crates/wasm-party` takes from the browser, in place of Unicode's tables. */
export function unicodeImports(memory: () => WebAssembly.Memory): WebAssembly.Imports {
  const view = (start: number, length: number) => new Uint8Array(memory().buffer, start, length);
  // A byte order mark is a character like any other here.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const encoder = new TextEncoder();
  function convert(form: 0 | 1 | 2 | 3, start: number, length: number, to: number, room: number) {
    const converted = encoder.encode(FORMS[form](decoder.decode(view(start, length))));
    if (converted.length <= room) view(to, room).set(converted);
    return converted.length;
  }
  return { unicode: { convert } };
}
