import type { VNode } from 'preact';
import type { PairKind } from '../../base/storage/visits';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { ReloadButton } from '../../ui/ReloadButton';
import { t } from '../../words/room';
import type { Status } from '../connection/connection';
import type { CodeFault } from '../visit/code';
import { describeCodeFault } from '../visit/failures';

interface Props {
  status: Status;
  pair?: PairKind;
  onResume: () => void;
}

/** The screen for a connection that will not come back by itself. */
export function Stopped({ status, pair, onResume }: Props): VNode {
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
      return pair ? <Expired pair={pair} /> : <NoSuchRoom />;
  }
}

function Expired({ pair }: { pair: PairKind }): VNode {
  return (
    <Trouble title={t('stopped.expired')} text={t('stopped.expiredHelp')}>
      <a class="button primary" href={pair === 'friends' ? '#/invite' : '#/find'}>
        {t(`stopped.new.${pair}`)}
      </a>
    </Trouble>
  );
}

/** `fault` says why a link holds no code. Without one, no room has the code that it holds. */
export function NoSuchRoom({ fault }: { fault?: CodeFault }): VNode {
  const text = fault ? describeCodeFault(fault) : t('stopped.no_such_roomHelp');
  return (
    <Trouble title={t('stopped.no_such_room')} text={text}>
      <a class="button primary" href="#/join">
        {t('code.another')}
      </a>
      {!fault && (
        <a class="button" href="#/invite">
          {t('stopped.new.friends')}
        </a>
      )}
    </Trouble>
  );
}
