import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { askToKeep, isKept } from '../../base/storage/keeping';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Face } from '../../ui/Face';
import { t } from '../../words/backup';

const AVOCADO = 0;

/** Whether the browser has promised to keep the storage, and a way to ask it. */
export function Keeping({ kept }: { kept: boolean | null }): VNode {
  const [answer, setAnswer] = useState<boolean | null>();
  const state = answer || kept ? 'kept' : 'atRisk';
  return (
    <section class={classes('panel keeping', state === 'kept' && 'is-kept')}>
      <Face character={AVOCADO} mood={state === 'kept' ? 'joy' : 'wow'} />
      <div class="stack" aria-live="polite">
        <h2>{t(state)}</h2>
        <p class="soft">{t(`${state}.text`)}</p>
        {state === 'atRisk' && answer !== undefined && <p>{t('ask.refused')}</p>}
      </div>
      {kept === false && answer === undefined && (
        <Button onClick={() => askToKeep().then(setAnswer)}>{t('ask')}</Button>
      )}
    </section>
  );
}

/** As `isKept`, and `undefined` until the browser has said. */
export function useIsKept(): boolean | null | undefined {
  const [kept, setKept] = useState<boolean | null>();
  useLayoutEffect(() => {
    isKept().then(setKept);
  }, []);
  return kept;
}
