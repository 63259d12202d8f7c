import type { VNode } from 'preact';
import { Change } from '../../../ui/Change';

interface Props {
  title: string;
  /** Left out when there is too little to go on, which the note then says. */
  value?: string;
  change?: number;
  note: string;
}

export function Figure({ title, value, change, note }: Props): VNode {
  return (
    <div class="small-figure">
      <h2 class="caption-line">{title}</h2>
      {value && (
        <p>
          <span class="large-figure">{value}</span> {change !== undefined && <Change by={change} />}
        </p>
      )}
      <small>{note}</small>
    </div>
  );
}
