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
import { typeableAddress } from '../visit/address';
import { findCode } from '../visit/code';
import { useVisitTo, VisitContext } from '../visit/visit';
import { Finale } from './Finale';
import { JoinSign } from './JoinSign';
import { LiveParty } from './LiveParty';
import { RisingReactions } from './RisingReactions';
import { ScreenControls } from './ScreenControls';
import { isInPlay, type Scene, useScene } from './useScene';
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
  // A reload would switch off the sound and the full screen, so it waits for the tables to empty.
  useCurrentRelease(visit, status, Boolean(visit?.outlines.length));
  useAwake(true);
  const scene = useScene(connection, visit);

  return (
    <RoomFrame visit={visit} status={status} connection={connection}>
      {scene ? (
        <VisitContext.Provider value={scene.visit}>
          <BigScreenLayout {...scene} />
        </VisitContext.Provider>
      ) : (
        <ArrivalFrame title={t('screen.title', { code })} busy={words('room.connecting')} />
      )}
    </RoomFrame>
  );
}

function BigScreenLayout(scene: Scene): VNode {
  const { room } = scene.visit;
  const title = t('screen.title', { code: room.code });
  const heading = useScreen(title);
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('dark', 'television');
    return () => classList.remove('dark', 'television');
  }, []);

  function mainPart(): VNode {
    if (isInPlay(scene.visit))
      return (
        <div class="signed">
          <JoinSign />
          <LiveParty key={room.party.number} {...scene} />
        </div>
      );
    return room.party.phase === 'over' ? <Finale /> : <Welcome />;
  }

  return (
    <main class="big-screen">
      <h1 class="unseen" ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {mainPart()}
      <ScreenControls />
      <p class="upright">
        {t('screen.upright', { address: `${typeableAddress(room)}/#/screen/${room.code}` })}
      </p>
      <RisingReactions />
      <ClaimSheet />
    </main>
  );
}
