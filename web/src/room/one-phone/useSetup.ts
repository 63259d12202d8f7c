import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Estimate, Limits } from '../../base/generated/party';
import { useSignal } from '../../base/signal';
import { t } from '../../words/phone';
import type { Failure } from '../connection/connection';
import { type NameEntry, useNameEntry } from '../names/useNameEntry';
import { describeFailure } from '../visit/failures';
import { draft, kept } from './keeper/kept';
import { consult, refusalIn, takeTurn } from './keeper/turns';

interface Setup {
  entry: NameEntry;
  /** For the names and the boards so far. */
  estimates: Estimate[];
  start(): Promise<void>;
}

export function useSetup(): Setup {
  const { names, boards } = useSignal(draft);
  const [estimates, setEstimates] = useState<Estimate[]>([]);
  const limits = useRef<Limits | undefined>(undefined);

  useLayoutEffect(() => {
    let isWanted = true;
    consult({ preview: { names, boards } }).then((reply) => {
      if (!reply || !('preview' in reply)) return;
      limits.current = reply.preview.limits;
      if (isWanted) setEstimates(reply.preview.estimates);
    });
    return () => {
      isWanted = false;
    };
  }, [names, boards]);

  async function add(typed: string[]): Promise<Failure | null> {
    const { names, boards } = draft.get();
    const reply = await consult({ preview: { names: [...names, ...typed], boards } });
    if (reply && 'preview' in reply) {
      draft.update({ names: [...draft.get().names, ...reply.preview.names.slice(names.length)] });
      return null;
    }
    const refusal = refusalIn(reply);
    if (refusal.code === 'room_full') return { code: 'too_many_guests', limit: refusal.limit };
    if (refusal.code !== 'bad_name') return refusal;
    return { ...refusal, index: Math.max(0, refusal.index - names.length) };
  }
  const entry = useNameEntry({
    add,
    limits: () => limits.current,
    count: () => draft.get().names.length,
  });

  async function start(): Promise<void> {
    if (await entry.enter()) {
      const { names: typed, boards, format } = draft.get();
      const names = typed.length > 0 ? typed : kept.get().names;
      const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
      const begin = { names, boards, plan: { kind: format }, seed };
      // Another tab may have started one.
      const refusal = await takeTurn(({ saved, isOver }) => (saved && !isOver ? null : { begin }));
      if (!refusal) return draft.update({ names: [] });
      entry.complain(
        refusal.code === 'too_few_guests' ? t('setup.tooFew') : describeFailure(refusal),
      );
    }
    entry.field.current?.focus();
  }

  return { entry, estimates, start };
}
