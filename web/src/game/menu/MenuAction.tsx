import type { VNode } from 'preact';
import { closeSheetThen } from '../../base/router';
import { Button } from '../../ui/Button';

/** A button that closes the menu and acts. With nothing to do, it is disabled. */
export function MenuAction({ label, act }: { label: string; act?: false | (() => void) }): VNode {
  return (
    <Button disabled={!act} onClick={() => act && closeSheetThen(act)}>
      {label}
    </Button>
  );
}
