/** Calls a request off after so long. `AbortSignal.timeout` is newer than many televisions. */
export function abortsAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
