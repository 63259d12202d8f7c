import type { VNode } from 'preact';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { ReloadButton } from '../../ui/ReloadButton';
import { t } from '../../words/room';
import type { Status } from '../connection/connection';

/** The screen for a connection that will not come back by itself. */
export function Stopped({ status, onResume }: { status: Status; onResume: () => void }): VNode {
  switch (status.farewell) {
    case 'replaced':
      return (
        <Trouble title={t('stopped.replaced')} text={t('stopped.replacedHelp')}>
          <Button primary onClick={onResume}>
            {t('stopped.resume')}
          </Button>
        </Trouble>
      );
    case 'unsupported_protocol':
      return (
        <Trouble
          title={t('stopped.unsupported_protocol')}
          text={t('stopped.unsupported_protocolHelp')}
        >
          <ReloadButton />
        </Trouble>
      );
    default:
      return <NoSuchRoom />;
  }
}

export function NoSuchRoom(): VNode {
  return (
    <Trouble title={t('stopped.no_such_room')} text={t('stopped.no_such_roomHelp')}>
      <a class="button primary" href="#/join">
        {t('code.another')}
      </a>
    </Trouble>
  );
}
