import type { VNode } from 'preact';
import { closeSheet, openSheet } from '../../base/router';
import { EarlierGamesSheet } from '../../game/record/EarlierGames';
import { titleUnder } from '../../game/rules/house-rules';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { Sheet } from '../../ui/Sheet';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/room';
import { NameForm } from '../arriving/NameForm';
import { SeatRequestButton, SeatRequestSheet } from '../arriving/SeatRequest';
import { summonsOf } from '../table/attention';
import { useVisit } from '../visit/visit';
import { GuestPage } from './GuestPage';
import { GuestSheets } from './GuestSheet';
import { HostPage } from './HostPage';
import { HostSheets } from './HostSheets';
import { InviteSheet } from './Invitation';
import { MoreSheet } from './MoreSheet';
import { TroubleSheet } from './TroubleSheet';
import './lobby.css';

/** The room away from the boards: a page for the host or for a guest, and the sheets of both. */
export function Lobby(): VNode {
  const visit = useVisit();
  const { room, you, me } = visit;
  const { phase, number, gathering } = room.party;
  const { rules } = room.settings;
  const isHost = you.role === 'host';
  const title = titleUnder(t('room.title', { code: room.code }), rules);
  // The news is at the top, and what caused it may have been a tap far below.
  useTopOfPage(phase, number, me?.id, me?.away, Boolean(gathering));
  return (
    <main class={classes('lobby', isHost && 'hosting', gathering ? 'gathering' : `is-${phase}`)}>
      <Header title={title} tab={summonsOf(visit)?.tab}>
        <Button onClick={() => openSheet('lobby-menu')}>{lobby('menu.title')}</Button>
      </Header>
      {isHost ? <HostPage /> : <GuestPage />}
      <MoreSheet />
      {you.role && <HostSheets />}
      <GuestSheets />
      <InviteSheet />
      <TroubleSheet />
      <EarlierGamesSheet />
      <RulesSheet rules={rules} />
      {!me && <SeatRequestSheet />}
      <Sheet name="name" title={t(me ? 'me.rename' : 'lobby.play')}>
        <NameForm onDone={closeSheet} />
        {!me && <SeatRequestButton />}
      </Sheet>
    </main>
  );
}
