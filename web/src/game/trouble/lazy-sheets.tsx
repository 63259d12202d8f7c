import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { closeSheet, usePlace } from '../../base/router';
import { signal, useSignal } from '../../base/signal';
import { ReloadButton } from '../../ui/ReloadButton';
import { Dialog } from '../../ui/Sheet';
import { t } from '../../words/core';

/**
 * The sheets of a screen in the first load. Their code is fetched when one is opened, or as soon as
 * they are `wanted`.
 */
export function lazySheets<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props & { wanted?: boolean }> {
  const loaded = signal<{ Sheets?: ComponentType<Props> } | null>(null);
  return function LazySheets(props) {
    const isOpen = usePlace().sheet !== null;
    const found = useSignal(loaded);
    useLayoutEffect(() => {
      if (found?.Sheets || !(isOpen || props.wanted)) return;
      load().then(
        (Sheets) => loaded.set({ Sheets }),
        () => loaded.set({}),
      );
    }, [isOpen, props.wanted]);
    if (found?.Sheets) return <found.Sheets {...props} />;
    if (!found || !isOpen) return null;
    return (
      <Dialog title={t('trouble.load')} onClose={closeSheet}>
        <p>{t('trouble.loadHelp')}</p>
        <ReloadButton />
      </Dialog>
    );
  };
}
