import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import { ReloadButton } from '../../ui/ReloadButton';
import { t } from '../../words/classroom';
import { t as core } from '../../words/core';
import type { Ask } from './finding';
import { type SetSpec, setLink } from './links';

/** The whole set, or else what to show in its place. Nobody gets a part of one. */
type Finding<T> = { puzzles: T[]; standIn?: undefined } | { puzzles?: undefined; standIn: VNode };

export function useSet<T>(
  spec: SetSpec,
  find: (spec: SetSpec, ask: Ask) => AsyncIterable<T>,
): Finding<T> {
  const link = setLink('class', spec);
  const [last, setLast] = useState({ link, found: [] as T[], hasFailed: false });
  useLayoutEffect(() => {
    const asking = new AbortController();
    let found: T[] = [];
    function report(hasFailed: boolean): void {
      if (!asking.signal.aborted) setLast({ link, found, hasFailed });
    }
    const answerTo: Ask = async (kind, question) => {
      const reply = await ask(kind, question, asking.signal);
      if (!reply || reply.error) throw new Error(reply?.error.message);
      return reply.answer;
    };
    async function collect(): Promise<void> {
      for await (const puzzle of find(spec, answerTo)) {
        found = [...found, puzzle];
        report(false);
      }
    }
    collect().catch(() => report(true));
    return () => asking.abort();
  }, [link]);

  const { found = [], hasFailed = false } = last.link === link ? last : {};
  if (found.length === spec.count) return { puzzles: found };
  const standIn = hasFailed ? (
    <div class="class-finding stack" role="alert">
      {t('failed')}
      <ReloadButton />
    </div>
  ) : (
    <label class="class-finding stack">
      {core('app.waiting')}
      <progress value={found.length} max={spec.count} />
    </label>
  );
  return { standIn };
}
