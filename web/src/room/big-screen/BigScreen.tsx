import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Code } from '../../base/generated/party';
import { usePlace } from '../../base/router';
import { useAwake } from '../../ui/useAwake';
import { t as words } from '../../words/room';
import { t } from '../../words/screen';
import { ArrivalFrame } from '../arriving/ArrivalFrame';
import { keysFor } from '../connection/keys';
import { useCurrentRelease } from '../connection/release';
import { RoomFrame } from '../frame/RoomFrame';
import { NoSuchRoom } from '../frame/Stopped';
import { ClaimSheet } from '../lobby/Claims';
import { typeableAddress } from '../visit/address';
import { codeInPath } from '../visit/code';
import { useVisit, useVisitTo } from '../visit/visit';
import { Finale } from './Finale';
import { JoinSign } from './JoinSign';
import { LiveParty } from './LiveParty';
import { RisingReactions } from './RisingReactions';
import { Welcome } from './Welcome';
import './big-screen.css';

/** A room as a television shows it. It sends no token, and so takes no seat. */
export function BigScreen(): VNode {
  const code = codeInPath(usePlace().path[1]);
  return code ? <Screen key={code} code={code} /> : <NoSuchRoom />;
}

function Screen({ code }: { code: Code }): VNode {
  const host_key = useMemo(() => keysFor(code).hostKey ?? undefined, [code]);
  const { visit, status, connection } = useVisitTo(code, { host_key });
  // A reload would switch off the sound and the full screen, so it waits for the tables to empty.
  useCurrentRelease(visit, status, Boolean(visit?.tables.length));
  useAwake(true);

  return (
    <RoomFrame visit={visit} status={status} connection={connection}>
      {visit ? (
        <Show />
      ) : (
        <ArrivalFrame title={t('screen.title', { code })} busy={words('room.connecting')} />
      )}
    </RoomFrame>
  );
}

function Show(): VNode {
  const { room, tables } = useVisit();
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('dark', 'television');
    return () => classList.remove('dark', 'television');
  }, []);

  function act(): VNode {
    if (room.party.phase === 'over') return <Finale />;
    if (room.format.kind === 'series' && tables.length === 0) return <Welcome />;
    return <LiveParty key={room.party.number} />;
  }

  return (
    <main class="big-screen">
      <JoinSign />
      {act()}
      <p class="upright">
        {t('screen.upright', { address: `${typeableAddress(room)}/#/screen/${room.code}` })}
      </p>
      <RisingReactions />
      <ClaimSheet />
    </main>
  );
}
