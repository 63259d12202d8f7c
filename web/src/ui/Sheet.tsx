import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeSheet, usePlace } from '../base/router';
import { t } from '../words/core';
import { classes } from './classes';
import { Icon } from './Icon';
import './sheet.css';

interface Props {
  /** What `openSheet` calls it. */
  name: string;
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** A dialog over the screen, shown while the history entry names it. */
export function Sheet(props: Props): VNode | null {
  return usePlace().sheet === props.name ? <Dialog {...props} /> : null;
}

function Dialog({ title, wide, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // The backdrop counts as part of the dialog, and the content covers the rest of it.
    const onPress = (event: Event): void => {
      if (event.target === element) closeSheet();
    };
    element?.addEventListener('click', onPress);
    element?.showModal();
    return () => element?.close();
  }, []);
  const onCancel = (event: Event): void => {
    event.preventDefault();
    closeSheet();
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
        <button type="button" class="icon-button" aria-label={t('app.close')} onClick={closeSheet}>
          <Icon name="close" />
        </button>
      </div>
      <div class="sheet-content">{children}</div>
    </dialog>
  );
}
