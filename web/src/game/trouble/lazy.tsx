import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ReloadButton } from '../../ui/ReloadButton';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';
import { Trouble } from './Trouble';

/** A screen whose code is fetched when it is first shown, to keep the first load small. */
export function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): FunctionComponent {
  let Loaded: ComponentType | undefined;
  return function Lazy() {
    const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useLayoutEffect(() => {
      load().then(
        (module) => {
          Loaded = module[name];
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, []);
    if (Loaded) return <Loaded />;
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
