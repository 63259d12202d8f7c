import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  href: string;
  /** Selects it, for a browser that would not copy. */
  selected?: boolean;
  /** They have copied it themselves. */
  onCopy?: () => void;
}

/** A link to read, or to copy by hand. */
export function LinkField({ label, href, selected, onCopy }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (selected) field.current?.focus();
  }, [selected]);
  return (
    <label class="stack soft">
      {label}
      <input
        ref={field}
        class="field"
        readOnly
        value={new URL(href, location.href).href}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={onCopy}
      />
    </label>
  );
}
