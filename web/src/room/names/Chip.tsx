import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../../ui/classes';
import './names.css';

interface Props {
  face: ComponentChildren;
  /** Makes it a button. */
  onClick?: () => void;
  /** The button's name, if its words do not say what it does. */
  label?: string;
  isFaint?: boolean;
  children: ComponentChildren;
}

/** A guest in a list of the class `chips`. */
export function Chip({ face, onClick, label, isFaint, children }: Props): VNode {
  const look = classes('chip', isFaint && 'faint');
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
