import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { closeSheetThen, go } from '../../base/router';
import { Sheet } from '../../ui/Sheet';
import { w } from '../../words/link';
import { linkIn } from './links';

/** An installed app is not what a chat opens, so a link has to be carried over to it. */
export function PasteSheet(): VNode {
  return (
    <Sheet name="paste" title={w('paste.title')}>
      <PasteForm />
    </Sheet>
  );
}

function PasteForm(): VNode {
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  function onSubmit(event: Event): void {
    event.preventDefault();
    const href = linkIn(text);
    setRefused(!href);
    if (href) closeSheetThen(() => go(href));
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      <label class="stack soft">
        {w('paste.label')}
        <input
          class="field"
          autofocus
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {isRefused && <p role="alert">{w('paste.none')}</p>}
      <button type="submit" class="button primary">
        {w('paste.open')}
      </button>
    </form>
  );
}
