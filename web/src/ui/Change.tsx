import type { VNode } from 'preact';
import { classes } from './classes';
import './change.css';

export function signed(by: number): string {
  return `${by > 0 ? '+' : by < 0 ? '−' : '±'}${Math.abs(by)}`;
}

/** A gain is cheered, and a loss is only stated. */
export function Change({ by }: { by: number }): VNode {
  return <b class={classes('change', by > 0 && 'gain')}>{signed(by)}</b>;
}
