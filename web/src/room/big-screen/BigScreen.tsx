import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Code } from '../../base/generated/party';
import { usePlace } from '../../base/router';
import { useAwake } from '../../ui/useAwake';
import { useScreen } from '../../ui/useScreen';
import { t as words } from '../../words/room';
import { t } from '../../words/screen';
import { ArrivalFrame } from '../arriving/ArrivalFrame';
import { keysFor } from '../connection/keys';
import { useCurrentRelease } from '../connection/release';
import { socketTransport } from '../connection/socket';
import { RoomFrame } from '../frame/RoomFrame';
import { NoSuchRoom } from '../frame/Stopped';
import { ClaimSheet } from '../lobby/Claims';
import { usePairKind } from '../pair-rooms';
import { typeableAddress } from '../visit/address';
import { findCode } from '../visit/code';
import { useVisit, useVisitTo, VisitContext } from '../visit/visit';
import { Finale } from './Finale';
import { stagingOf } from './formats';
import { LiveParty } from './LiveParty';
import { RisingReactions } from './RisingReactions';
import { ScreenControls } from './ScreenControls';
import { useShow } from './useShow';
import { Welcome } from './Welcome';
import './big-screen.css';

/** A room as a television shows it. It sends no token, and so takes no seat. */
export function BigScreen(): VNode {
  const code = findCode(usePlace().path[1]);
  return typeof code === 'string' ? <Screen key={code} code={code} /> : <NoSuchRoom fault={code} />;
}

function Screen({ code }: { code: Code }): VNode {
  const host_key = useMemo(() => keysFor(code).hostKey ?? undefined, [code]);
  const transport = useMemo(() => socketTransport(code), [code]);
  const { visit, status, connection } = useVisitTo(transport, { host_key });
  usePairKind(code, visit?.room, status);
  // A reload would switch off the sound and the full screen, so it waits for the tables to empty.
  useCurrentRelease(visit, status, Boolean(visit?.outlines.length));
  useAwake(true);

  return (
    <RoomFrame visit={visit} status={status} connection={connection}>
      {visit ? (
        <VisitContext.Provider value={visit}>
          <BigScreenLayout />
        </VisitContext.Provider>
      ) : (
        <ArrivalFrame title={t('screen.title', { code })} busy={words('room.connecting')} />
      )}
    </RoomFrame>
  );
}

function BigScreenLayout(): VNode {
  const { room } = useVisit();
  const title = t('screen.title', { code: room.code });
  const heading = useScreen(title);
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('dark', 'television');
    return () => classList.remove('dark', 'television');
  }, []);

  return (
    <main class="big-screen">
      <h1 class="unseen" ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <Party key={room.party.number} />
      <ScreenControls />
      <p class="upright">
        {t('screen.upright', { address: `${typeableAddress(room)}/#/screen/${room.code}` })}
      </p>
      <RisingReactions />
      <ClaimSheet />
    </main>
  );
}

/** One party, from its welcome to its finale, which waits for the last game to have had its moment. */
function Party(): VNode {
  const { room, outlines } = useVisit();
  const { phase, gathering, paced } = room.party;
  const show = useShow();
  const isRecapping = show.featured?.act === 'result' || show.featured?.act === 'replay';
  if (phase === 'over' && (!isRecapping || stagingOf(room).isEndless)) return <Finale />;
  if (gathering || (!paced && !room.pair && outlines.length === 0)) return <Welcome />;
  return <LiveParty {...show} />;
}
