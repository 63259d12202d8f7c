import type { VNode } from 'preact';
import { Trouble } from '../../game/trouble/Trouble';
import { ReloadButton } from '../../ui/ReloadButton';
import { o } from '../../words/offline';

/** The engine does not run on this device, and there is no server to ask instead. */
export function NoEngine(): VNode {
  return (
    <Trouble title={o('engine.title')} text={o('engine.help')}>
      <ReloadButton />
    </Trouble>
  );
}
