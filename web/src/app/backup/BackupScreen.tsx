import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { usePending } from '../../ui/usePending';
import { t } from '../../words/backup';
import { currentValues, ENTRIES } from './entries';
import { countOf, KINDS, type Kind } from './entry';
import { Keeping, useIsKept } from './Keeping';
import { type Outcome, Report } from './Report';
import { exportAll, importAll } from './transfer';
import './backup.css';

function countAll(): [Kind, number][] {
  const values = currentValues();
  return KINDS.map((kind) => [kind, countOf(kind, values)]);
}

function useCounts(): [Kind, number][] {
  const [counts, setCounts] = useState(countAll);
  useLayoutEffect(() => {
    const stops = ENTRIES.map(({ store }) => store.subscribe(() => setCounts(countAll())));
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return counts;
}

function Contents({ counts }: { counts: [Kind, number][] }): VNode {
  return (
    <section class="panel stack">
      <h2 class="caption-line">{t('here')}</h2>
      <dl class="backup-counts">
        {counts.map(([kind, count]) => (
          <div key={kind} class={`count-of-${kind}`}>
            <dt>{t(kind, { count }).replace(`${count}`, '')}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <p class="soft fine">{t('here.text')}</p>
    </section>
  );
}

export function BackupScreen(): VNode {
  const kept = useIsKept();
  const counts = useCounts();
  // Somebody with nothing to save has come with a file.
  const isEmpty = counts.every(([, count]) => count === 0);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [isImporting, run] = usePending();
  const picker = useRef<HTMLInputElement>(null);

  function save(): void {
    const name = exportAll();
    setOutcome(name ? { saved: name } : 'behind');
  }

  function onFile({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (!file) return;
    setOutcome(null);
    run(async () => {
      setOutcome(await importAll(file));
      // So that the same file can be chosen again.
      currentTarget.value = '';
    });
  }

  return (
    <main class="backup">
      <Header title={t('title')} />
      {kept !== undefined && (
        <>
          <Keeping kept={kept} />
          <Contents counts={counts} />
          <div class="stack backup-actions">
            <Button primary={!isEmpty} onClick={save}>
              {t('save')}
            </Button>
            <Button
              primary={isEmpty}
              disabled={isImporting}
              onClick={() => picker.current?.click()}
            >
              {t(isImporting ? 'adding' : 'add')}
            </Button>
            <input ref={picker} type="file" hidden onChange={onFile} />
            <div role="status">
              {outcome ? <Report outcome={outcome} /> : <p class="soft fine">{t('add.text')}</p>}
            </div>
          </div>
        </>
      )}
    </main>
  );
}
