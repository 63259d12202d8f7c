import type { ComponentChildren, VNode } from 'preact';
import { classes } from './classes';
import { usePending } from './usePending';

interface Props {
  /** While a promise that it gives is open, the button waits and takes no more taps. */
  onClick: () => unknown;
  /** The one obvious thing to do on its screen. */
  primary?: boolean;
  /** Shown faded and ignored, but it keeps the keyboard's focus. */
  disabled?: boolean;
  /** Takes quick taps one after another, where other buttons take a double tap for one. */
  repeats?: boolean;
  /** The name, for a button that shows only an icon. */
  label?: string;
  children: ComponentChildren;
}

export function Button({ onClick, primary, disabled, repeats, label, children }: Props): VNode {
  const [isPending, run] = usePending();
  return (
    <button
      type="button"
      class={classes('button', primary && 'primary')}
      aria-disabled={disabled || isPending || undefined}
      aria-busy={isPending || undefined}
      aria-label={label}
      data-repeats={repeats || undefined}
      onClick={() => disabled || run(onClick)}
    >
      {children}
    </button>
  );
}
