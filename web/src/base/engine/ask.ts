import type { Response } from '../generated/engine';
import { askDevice } from './device';
import { askServer } from './http';
import type { Answer, Kind, Question, Reply } from './questions';

/** The engine is stateless, so its replies can be kept: a take-back needs no round trip. */
const recent = new Map<string, unknown>();
const KEPT = 64;

export function requestText<K extends Kind>(kind: K, question: Question<K>): string {
  return JSON.stringify({ [kind]: question });
}

/** The reply to a question that was asked a short while ago. */
export function recall<K extends Kind>(kind: K, question: Question<K>): Reply<K> | undefined {
  return recent.get(requestText(kind, question)) as Reply<K> | undefined;
}

/**
 * The client's one way to the engine: on the device where that works, and else on the server. It
 * waits out an outage. It gives `null` if aborted, or if neither has an engine.
 */
export async function ask<K extends Kind>(
  kind: K,
  question: Question<K>,
  unwanted?: AbortSignal,
): Promise<Reply<K> | null> {
  const known = recall(kind, question);
  if (known) return known;
  const text = requestText(kind, question);
  let response = import.meta.env.ENGINE_FILE ? await askDevice(kind, text, unwanted) : null;
  if (import.meta.env.HAS_SERVER)
    response ??= await askServer<Response>('internal/engine', text, unwanted);
  if (!response) return null;
  const reply: Reply<K> =
    'error' in response
      ? { error: response.error }
      : { answer: (response as unknown as Record<K, Answer<K>>)[kind] };
  recent.set(text, reply);
  for (const old of [...recent.keys()].slice(0, -KEPT)) recent.delete(old);
  return unwanted?.aborted ? null : reply;
}
