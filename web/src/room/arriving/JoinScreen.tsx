import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Code } from '../../base/generated/party';
import { go } from '../../base/router';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { visits } from '../connection/keys';
import { findRoom } from '../connection/requests';
import { findCode } from '../visit/code';
import { describeCodeFault, describeFailure } from '../visit/failures';
import { roomLink } from '../visit/places';
import { ArrivalFrame } from './ArrivalFrame';
import { OneFieldForm } from './OneFieldForm';

export function JoinScreen(): VNode {
  const [recent, setRecent] = useState<Code>();
  useLayoutEffect(() => {
    const last = visits.get().rooms.find(({ pair }) => !pair);
    if (last) findRoom(last.code).then(({ answer }) => setRecent(answer?.code));
  }, []);
  return (
    <ArrivalFrame title={t('code.title')}>
      <OneFieldForm label={t('code.label')} action={t('code.go')} kind="code" onSubmit={enter} />
      {recent && (
        <a class="button" href={roomLink(recent)}>
          {core('home.party', { code: recent })}
        </a>
      )}
    </ArrivalFrame>
  );
}

async function enter(typed: string): Promise<string | null> {
  const code = findCode(typed);
  if (typeof code !== 'string') return describeCodeFault(code);
  const { error } = await findRoom(code);
  if (error) return describeFailure(error);
  go(roomLink(code), { replace: true });
  return null;
}
