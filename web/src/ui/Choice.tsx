import type { ComponentChildren, VNode } from 'preact';

interface Props {
  /** The group of a radio button. Without one this is a switch. */
  group?: string;
  label: string;
  help?: string;
  /** A last line, in bold. */
  note?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** A picture before the label. */
  children?: ComponentChildren;
}

/** A full-width option to tap. */
export function Choice({ group, label, help, note, checked, onChange, children }: Props): VNode {
  return (
    <label class="choice">
      {children}
      <span class="choice-words">
        {label} {help && <small>{help}</small>}{' '}
        {note && (
          <small>
            <b>{note}</b>
          </small>
        )}
      </span>
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
