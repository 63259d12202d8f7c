import type { EngineError, Request, Response } from '../generated/engine';

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
export type Kind = KeysOf<Request>;
export type Question<K extends Kind> = Extract<Request, Record<K, unknown>>[K];
export type Answer<K extends Kind> = Extract<Response, Record<K, unknown>>[K];
export type Reply<K extends Kind> =
  { answer: Answer<K>; error?: undefined } | { answer?: undefined; error: EngineError };
