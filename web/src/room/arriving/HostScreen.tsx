import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomInfo } from '../../base/generated/party';
import { go } from '../../base/router';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { updateKeys, visits } from '../connection/keys';
import { createRoom, findRoom } from '../connection/requests';
import { describeFailure } from '../visit/failures';
import { roomLink } from '../visit/places';
import { ArrivalFrame } from './ArrivalFrame';

/** Makes a room and gives way to it, unless this browser hosts one already. */
export function HostScreen(): VNode {
  const [step, setStep] = useState<{ hosted?: RoomInfo; failure?: string }>({});
  const isShown = useRef(true);

  async function create(): Promise<void> {
    setStep({});
    const { answer, error } = await createRoom();
    if (error) return setStep({ failure: describeFailure(error) });
    updateKeys(answer.code, { hostKey: answer.host_key });
    if (isShown.current) go(roomLink(answer.code), { replace: true });
  }

  async function begin(): Promise<void> {
    setStep({});
    const last = visits.get().rooms.find(({ hostKey }) => hostKey);
    const hosted = last && (await findRoom(last.code)).answer;
    if (hosted) setStep({ hosted });
    else await create();
  }

  useLayoutEffect(() => {
    begin();
    return () => {
      isShown.current = false;
    };
  }, []);

  const { hosted, failure } = step;
  if (failure) {
    return (
      <Trouble title={t('host.failed')} text={failure}>
        <Button primary onClick={begin}>
          {core('trouble.reload')}
        </Button>
      </Trouble>
    );
  }
  if (!hosted) return <ArrivalFrame title={t('host.title')} busy={t('host.making')} />;
  return (
    <ArrivalFrame title={t('host.title')}>
      <p>{t('host.already')}</p>
      <div class="stack">
        <Button primary onClick={() => go(roomLink(hosted.code), { replace: true })}>
          {core('home.party', { code: hosted.code })} ·{' '}
          {t('lobby.guests', { count: hosted.guests })}
        </Button>
        <Button onClick={create}>{t('host.new')}</Button>
      </div>
    </ArrivalFrame>
  );
}
