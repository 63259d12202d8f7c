import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Code } from '../base/generated/party';
import { go, usePlace } from '../base/router';
import { useSignal } from '../base/signal';
import type { PairKind } from '../base/storage/visits';
import { Trouble } from '../game/trouble/Trouble';
import { Waiting } from '../ui/Waiting';
import { t } from '../words/room';
import { ArrivalFrame } from './arriving/ArrivalFrame';
import { NameScreen } from './arriving/NameScreen';
import { keysFor, updateKeys } from './connection/keys';
import { useCurrentRelease } from './connection/release';
import { socketTransport } from './connection/socket';
import { useFollowing } from './connection/useFollowing';
import { keptCards } from './finale/cards';
import { KeptCards } from './finale/KeptCards';
import { type OwnCard, useOwnCard } from './finale/useOwnCard';
import { RoomFrame } from './frame/RoomFrame';
import { NoSuchRoom } from './frame/Stopped';
import { FIRST_TABLES } from './lobby/TableList';
import { PAIR_ROOMS, usePairKind } from './pair-rooms';
import { TableOrLobby } from './TableOrLobby';
import { useKeptGames } from './table/useKeptGames';
import { useCurrentRoom } from './useCurrentRoom';
import { findCode } from './visit/code';
import { linkedTable, mainTable, roomLink } from './visit/places';
import { useVisitTo, type Visit } from './visit/visit';
import './widgets/complaint.css';

export function RoomScreen(): VNode {
  const code = findCode(usePlace().path[1]);
  return typeof code === 'string' ? <Room key={code} code={code} /> : <NoSuchRoom fault={code} />;
}

function Room({ code }: { code: Code }): VNode {
  const transport = useMemo(() => socketTransport(code), [code]);
  const { path, query } = usePlace();
  const linkKey = query.get('host');
  const { token, hostKey } = useMemo(() => keysFor(code), [code, linkKey]);
  // The server hangs up on a key of the wrong form, as from a link cut short.
  const host_key = /^[\w-]{22,64}(?![\w-])/.exec(linkKey ?? '')?.[0] ?? hostKey ?? undefined;
  const { visit, connection, status } = useVisitTo(transport, { token, host_key });
  const pair = usePairKind(code, visit?.room, status);
  useKeptGames(connection);

  // A key from a link is saved only once it has worked, and leaves the address bar either way.
  const isWelcomed = visit !== null;
  useLayoutEffect(() => {
    if (linkKey === null || !isWelcomed) return;
    if (visit.you.role === 'host' && host_key) updateKeys(code, { hostKey: host_key });
    else if (!hostKey) visit.complain(t('key.wrong'));
    go(roomLink(code), { replace: true });
  }, [linkKey, isWelcomed]);

  const isAdmitted = status.phase !== 'stopped' && Boolean(visit?.me || visit?.you.role);
  useCurrentRoom(code, visit, status);

  // Asked for from the `hello` on, so that the first screen is drawn with its boards.
  const linked = linkedTable(path);
  useFollowing(connection, linked ? [linked] : isAdmitted ? [] : FIRST_TABLES);

  const shown = visit && mainTable(visit);
  useCurrentRelease(visit, status, Boolean(shown && !shown.ending));

  // A card needs no server, so nothing is said of an outage over it.
  const card = useOwnCard(visit);
  const isQuiet = typeof card === 'object' && !path[2];
  const hasKeptCard = useSignal(keptCards).cards.some((kept) => kept.code === code);
  const isOutOfReach = status.farewell === 'no_such_room' || (!visit && status.phase === 'down');
  if (hasKeptCard && isOutOfReach && !pair) return <KeptCards code={code} />;

  return (
    <RoomFrame visit={visit} status={status} connection={connection} isQuiet={isQuiet} pair={pair}>
      {screenFor(code, visit, card, pair)}
    </RoomFrame>
  );
}

function screenFor(code: Code, visit: Visit | null, card: OwnCard, pair?: PairKind): VNode {
  if (!visit && pair === 'strangers') return <Waiting title={t('room.connecting')} />;
  // A code does not tell what kind of room it opens.
  if (!visit) return <ArrivalFrame title={code} busy={t('room.connecting')} />;
  const Pair = pair && PAIR_ROOMS[pair];
  if (Pair) return <Pair />;
  if (visit.me || visit.you.role) return <TableOrLobby card={card} />;
  if (visit.you.removed) return <Trouble title={t('arrival.removed')} text={t('failed.removed')} />;
  return <NameScreen />;
}
