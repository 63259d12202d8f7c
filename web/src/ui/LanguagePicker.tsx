import type { VNode } from 'preact';
import { useSignal } from '../base/signal';
import { t } from '../words/core';
import { LANGUAGES, language } from '../words/language';
import { picked } from '../words/picked';
import { Icon } from './Icon';

export function LanguagePicker(): VNode {
  const current = useSignal(language)?.tag;
  return (
    <label class="language">
      <Icon name="globe" />
      <select
        aria-label={t('app.language')}
        value={current}
        onChange={(event) => picked.set({ tag: event.currentTarget.value })}
      >
        {[...LANGUAGES].map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
