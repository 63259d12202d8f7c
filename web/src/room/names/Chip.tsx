import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../../ui/classes';
import { Face } from '../../ui/Face';
import './names.css';

interface Props {
  /** The guest's number, for their face. */
  number: number;
  /** Makes it a button. */
  onClick?: () => void;
  /** The button's name, if its words do not say what it does. */
  label?: string;
  isFaint?: boolean;
  children: ComponentChildren;
}

/** A guest in a list of the class `chips`. */
export function Chip({ number, onClick, label, isFaint, children }: Props): VNode {
  const look = classes('chip', isFaint && 'faint');
  const face = <Face character={(number - 1) % 64} />;
  return (
    <li>
      {onClick ? (
        <button type="button" class={look} aria-label={label} onClick={onClick}>
          {face}
          {children}
        </button>
      ) : (
        <span class={look}>
          {face}
          {children}
        </span>
      )}
    </li>
  );
}
