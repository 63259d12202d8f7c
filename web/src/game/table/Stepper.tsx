import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { replayWords } from '../../words/replay';

interface Props {
  at: number;
  last: number;
  onStep: (at: number) => void;
  /** A button for the middle of the row. */
  children?: ComponentChildren;
}

/** Buttons that step through a game. The arrow keys do too, outside the board and any field. */
export function Stepper({ at, last, onStep, children }: Props): VNode {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isBusy =
        event.target instanceof Element && event.target.closest('dialog, input, textarea');
      if (event.defaultPrevented || event.altKey || event.metaKey || isBusy) return;
      if (event.key === 'ArrowLeft' && at > 0) onStep(at - 1);
      if (event.key === 'ArrowRight' && at < last) onStep(at + 1);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  const steps = [
    ['first', 0],
    ['previous', Math.max(at - 1, 0)],
    ['next', Math.min(at + 1, last)],
    ['last', last],
  ] as const;
  const buttons = steps.map(([name, to]) => (
    <Button
      key={name}
      repeats
      label={replayWords(`replay.${name}`)}
      disabled={to === at}
      onClick={() => onStep(to)}
    >
      <Icon name={name} />
    </Button>
  ));
  return (
    <div class="row">
      {buttons.slice(0, 2)}
      {children}
      {buttons.slice(2)}
    </div>
  );
}
