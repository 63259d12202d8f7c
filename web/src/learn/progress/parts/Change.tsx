import type { VNode } from 'preact';
import { classes } from '../../../ui/classes';

/** A gain is cheered, and a loss is only stated. */
export function Change({ by }: { by: number }): VNode {
  const sign = by > 0 ? '+' : by < 0 ? '−' : '±';
  return <b class={classes('change', by > 0 && 'gain')}>{`${sign}${Math.abs(by)}`}</b>;
}
