import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { go } from '../../base/router';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { ArrivalFrame } from '../arriving/ArrivalFrame';
import { updateKeys } from '../connection/keys';
import { createRoom, findRoom } from '../connection/requests';
import { roomInProgress } from '../visit/current-room';
import { describeFailure } from '../visit/failures';
import { inviteLink } from '../visit/places';

/** Gives way to a room for two: a new one, unless the last invitation was still open when last seen. */
export function InviteScreen(): VNode {
  const [failure, setFailure] = useState<string>();

  async function begin(): Promise<void> {
    setFailure(undefined);
    const [screen, last] = [location.hash, roomInProgress()];
    const open = last?.isInviting ? (await findRoom(last.code)).answer : undefined;
    let code = open?.code;
    if (!code) {
      const { answer, error } = await createRoom({ gather: false });
      if (error) return setFailure(describeFailure(error));
      code = answer.code;
      updateKeys(code, { hostKey: answer.host_key });
    }
    if (location.hash === screen) go(inviteLink(code), { replace: true });
  }

  useLayoutEffect(() => void begin(), []);

  if (!failure) return <ArrivalFrame title={core('home.far')} busy={t('host.making')} />;
  return (
    <Trouble title={t('far.failed')} text={failure}>
      <Button primary onClick={begin}>
        {core('trouble.reload')}
      </Button>
    </Trouble>
  );
}
