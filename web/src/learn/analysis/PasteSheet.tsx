import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import type { Content, Found } from '../../base/generated/engine';
import type { Rules } from '../../base/generated/rules';
import { fromRecord, unplayed } from '../../game/record/played';
import { describeOutcome } from '../../game/table/describe';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/analysis';
import { describeFault } from './faults';
import { show } from './study';

/** As a list of bytes, this much still fits one request to the engine. */
const LIMIT_KB = 60;

export function PasteSheet({ rules }: { rules: Rules }): VNode {
  return (
    <Sheet name="paste" title={t('paste.title')}>
      <Paste rules={rules} />
    </Sheet>
  );
}

function Paste({ rules }: { rules: Rules }): VNode {
  const [text, setText] = useState('');
  const [found, setFound] = useState<Found[]>([]);
  const [trouble, setTrouble] = useState('');

  async function read(source: Blob): Promise<void> {
    setFound([]);
    if (source.size > LIMIT_KB * 1000) return setTrouble(t('paste.tooLarge', { size: LIMIT_KB }));
    const bytes = await source.arrayBuffer().catch(() => null);
    const content: Content | null = bytes && [...new Uint8Array(bytes)];
    const all = content && (await ask('read', { rules, content }))?.answer;
    setTrouble(all ? '' : t('paste.unreadable'));
    const only = all?.length === 1 ? all[0] : undefined;
    if (only?.kind === 'position') show(unplayed({ rules, start: only.position, moves: [] }));
    else if (only?.kind === 'game') show(fromRecord(only));
    else setFound(all ?? []);
  }

  function onFile({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Emptied afterwards, so that the same file can be chosen again once it is mended.
    if (file) read(file).then(() => Object.assign(currentTarget, { value: '' }));
  }

  return (
    <>
      <label class="stack soft">
        {t('paste.label')}
        <textarea
          class="field"
          rows={4}
          placeholder={t('paste.example')}
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <label class="button file-button">
          {t('paste.file')}
          <input class="unseen" type="file" onChange={onFile} />
        </label>
        <Button primary onClick={() => read(new Blob([text]))}>
          {t('paste.read')}
        </Button>
      </div>
      <div class="stack" aria-live="polite">
        {trouble && <p class="fault">{trouble}</p>}
        {found.map((item, at) => (
          <Finding key={at} item={item} number={at + 1} />
        ))}
      </div>
    </>
  );
}

function Finding({ item, number }: { item: Found; number: number }): VNode | null {
  if (item.kind === 'position') return null;
  if (item.kind === 'fault') return <p class="fault">{describeFault(item)}</p>;
  const played = fromRecord(item);
  return (
    <button type="button" class="choice" onClick={() => show(played)}>
      <span class="choice-words">
        {t('paste.game', { number, ...played.names })}{' '}
        <small>
          {describeOutcome(played.ending, played.names)} ·{' '}
          {t('paste.moves', { count: item.full_moves })}
        </small>
      </span>
    </button>
  );
}
