import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Preview } from '../../base/generated/one-device';
import type { Estimate, Limits } from '../../base/generated/party';
import { useSignal } from '../../base/signal';
import { t } from '../../words/phone';
import type { Failure } from '../connection/connection';
import { type NameEntry, useNameEntry } from '../names/useNameEntry';
import { describeFailure } from '../visit/failures';
import { draft, type Format, kept } from './keeper/kept';
import { consult, refusalIn, takeTurn } from './keeper/turns';

interface Setup {
  entry: NameEntry;
  /** The formats that suit the names so far, with their lengths on these boards. */
  estimates: Estimate[];
  characterOf(name: string): number | undefined;
  start(): Promise<void>;
}

/** The format that was chosen, or the nearest to it if it does not suit. */
export function formatAmong(suitable: Estimate[], chosen: Format): Format {
  const suits = (kind: Format): boolean => suitable.some(({ plan }) => plan.kind === kind);
  const alike: Format[] =
    chosen === 'swiss'
      ? ['swiss', 'round_robin']
      : chosen === 'round_robin'
        ? ['round_robin', 'swiss']
        : [chosen];
  return alike.find(suits) ?? 'winner_stays';
}

export function useSetup(): Setup {
  const { names, boards } = useSignal(draft);
  const last = useSignal(kept).names;
  const [preview, setPreview] = useState<Preview>();
  const limits = useRef<Limits | undefined>(undefined);

  useLayoutEffect(() => {
    let isWanted = true;
    // With no names, Start takes the last party's.
    consult({ preview: { names: names.length > 0 ? names : last, boards } }).then((reply) => {
      if (!reply || !('preview' in reply)) return;
      limits.current = reply.preview.limits;
      if (isWanted) setPreview(reply.preview);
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
      const { names: typed, boards, format, evenOut } = draft.get();
      const names = typed.length > 0 ? typed : kept.get().names;
      // The last name may have come with this very tap, and changed what suits.
      const reply = await consult({ preview: { names, boards } });
      const suitable = reply && 'preview' in reply ? reply.preview.estimates : [];
      const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
      const begin = { names, boards, plan: { kind: formatAmong(suitable, format) }, seed };
      // Another tab may have started one.
      const refusal = await takeTurn(({ saved, isOver }) => (saved && !isOver ? null : { begin }));
      if (!refusal) {
        draft.update({ names: [] });
        await takeTurn(() => ({ command: { type: 'set_even_out', even_out: evenOut } }));
        return;
      }
      entry.complain(
        refusal.code === 'too_few_guests' ? t('setup.tooFew') : describeFailure(refusal),
      );
    }
    entry.field.current?.focus();
  }

  const characterOf = (name: string): number | undefined =>
    preview?.characters[preview.names.indexOf(name)];
  return { entry, estimates: preview?.estimates ?? [], characterOf, start };
}
