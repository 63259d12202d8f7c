import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/core';

export function HintButton({ onClick }: { onClick: () => void }): VNode {
  return (
    <button
      type="button"
      class="icon-button hint-button"
      aria-label={t('help.hint')}
      onClick={onClick}
    >
      <Icon name="bulb" />
    </button>
  );
}
