import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Trouble } from '../game/trouble/Trouble';
import { ReloadButton } from '../ui/ReloadButton';
import { Waiting } from '../ui/Waiting';
import { t } from '../words/core';

/** A screen whose code is fetched when it is first shown, to keep the first load small. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useLayoutEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state !== 'failed') return <Waiting />;
    // Browsers remember a failed import, and a new release has other file names: only a reload
    // helps with both.
    return (
      <Trouble title={t('trouble.load')} text={t('trouble.loadHelp')}>
        <ReloadButton />
      </Trouble>
    );
  };
}
