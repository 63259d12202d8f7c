import type { VNode } from 'preact';
import './select.css';

interface Props<T> {
  label: string;
  options: readonly T[];
  chosen: T | null | undefined;
  describe: (option: T) => string;
  onChange: (option: T) => void;
}

export function Select<T>({ label, options, chosen, describe, onChange }: Props<T>): VNode {
  function choose(at: number): void {
    const option = options[at];
    if (option !== undefined) onChange(option);
  }

  return (
    <label class="select">
      {label}
      <select class="field" onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={option} selected={option === chosen}>
            {describe(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
