import type { VNode } from 'preact';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/core';

interface Props {
  /** Without it, the button is faded. */
  onClick?: () => void;
  /** How many there are still, if they are counted. */
  left?: number;
}

export function HintButton({ onClick, left }: Props): VNode {
  return (
    <button
      type="button"
      class={classes('icon-button hint-button', left !== undefined && 'counted')}
      aria-label={left === undefined ? t('help.hint') : t('help.hintsLeft', { left })}
      aria-disabled={!onClick || undefined}
      onClick={onClick}
    >
      <Icon name="bulb" />
      {left}
    </button>
  );
}
