import type { VNode } from 'preact';
import type { PartyFault } from '../../base/generated/one-device';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { ReloadButton } from '../../ui/ReloadButton';
import { t } from '../../words/phone';
import { draft, kept } from './keeper/kept';
import { fault as currentFault } from './keeper/turns';

function startAfresh(): void {
  draft.update({ names: kept.get().names });
  kept.setAside();
  currentFault.set(null);
}

/** Why the party cannot go on, and what helps. */
export function Faulty({ fault }: { fault: PartyFault | 'unavailable' }): VNode {
  return (
    <Trouble title={t(`fault.${fault}`)} text={t(`fault.${fault}Help`)}>
      <div class="row">
        {fault !== 'damaged' && <ReloadButton />}
        {fault !== 'unavailable' && (
          <Button primary={fault === 'damaged'} onClick={startAfresh}>
            {t('fault.afresh')}
          </Button>
        )}
      </div>
    </Trouble>
  );
}
