import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeSheet, usePlace } from '../base/router';
import { t } from '../words/core';
import { classes } from './classes';
import { Icon } from './Icon';
import { SheetContent } from './SheetContent';
import './sheet.css';

interface Props {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** A dialog over the screen, shown while the history entry has the `name` that `openSheet` gave. */
export function Sheet({ name, ...props }: Props & { name: string }): VNode | null {
  return usePlace().sheet === name ? <Dialog {...props} onClose={closeSheet} /> : null;
}

export function Dialog({ title, wide, onClose, children }: Props & { onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // The backdrop counts as part of the dialog, and the content covers the rest of it.
    const onPress = (event: Event): void => {
      if (event.target === element) onClose();
    };
    element?.addEventListener('click', onPress);
    element?.showModal();
    return () => element?.close();
  }, []);
  const onCancel = (event: Event): void => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={classes('sheet', wide && 'wide')}
      aria-labelledby={titleId}
      onCancel={onCancel}
    >
      <div class="sheet-title">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="icon-button" aria-label={t('app.close')} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <SheetContent>{children}</SheetContent>
    </dialog>
  );
}
