import type { VNode } from 'preact';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { ReloadButton } from '../../ui/ReloadButton';
import { t } from '../../words/room';
import type { Status } from '../connection/connection';
import type { CodeFault } from '../visit/code';
import { describeCodeFault } from '../visit/failures';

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

/** `fault` says why a link holds no code. Without one, no party has the code that it holds. */
export function NoSuchRoom({ fault }: { fault?: CodeFault }): VNode {
  const text = fault ? describeCodeFault(fault) : t('stopped.no_such_roomHelp');
  return (
    <Trouble title={t('stopped.no_such_room')} text={text}>
      <a class="button primary" href="#/join">
        {t('code.another')}
      </a>
    </Trouble>
  );
}
