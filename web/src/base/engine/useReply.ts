import { useLayoutEffect, useState } from 'preact/hooks';
import { ask, recall, requestText } from './ask';
import type { Kind, Question, Reply } from './questions';

/** The engine's reply to the current question, or `undefined` until it has come. */
export function useReply<K extends Kind>(
  kind: K,
  question: Question<K> | null,
): Reply<K> | undefined {
  const text = question === null ? null : requestText(kind, question);
  const [last, setLast] = useState<{ text: string | null; reply: Reply<K> } | null>(null);
  useLayoutEffect(() => {
    if (question === null) return;
    const asking = new AbortController();
    ask(kind, question, asking.signal).then((reply) => reply && setLast({ text, reply }));
    return () => asking.abort();
  }, [text]);
  if (question === null) return undefined;
  return last?.text === text ? last.reply : recall(kind, question);
}
