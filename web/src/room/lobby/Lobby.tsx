import type { VNode } from 'preact';
import { closeSheet, go, openSheet } from '../../base/router';
import { titleUnder } from '../../game/rules/house-rules';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { Sheet } from '../../ui/Sheet';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { NameForm } from '../arriving/NameForm';
import { SeatRequest } from '../arriving/SeatRequest';
import { DownloadSheet } from '../party/Downloads';
import { FormatDetails } from '../party/formats';
import { Results } from '../party/Results';
import { ResumeButton } from '../party/ResumeButton';
import { Sidelines } from '../party/Sidelines';
import { Standings } from '../party/Standings';
import { summonsOf } from '../table/attention';
import { LendButton, tableToLend } from '../table/lending';
import { sideAt } from '../visit/guests';
import { mainTable, roomLink } from '../visit/places';
import { useVisit } from '../visit/visit';
import { describeClock } from './ClockSheet';
import { GuestList } from './GuestList';
import { HostControls } from './HostControls';
import { ConnectionHelp, Invitation } from './Invitation';
import { OwnControls } from './OwnControls';
import { TableList } from './TableList';
import './lobby.css';

/** The room away from the boards: what is going on, the way in, who is here, and the settings. */
export function Lobby(): VNode {
  const visit = useVisit();
  const { room, you, me } = visit;
  const { phase, number, paced, earlier } = room.party;
  const { rules, clock } = room.settings;
  const summons = summonsOf(visit);
  const main = mainTable(visit);
  const lent = tableToLend(visit);
  const isSeated =
    main && (me?.now?.kind === 'vote' || (sideAt(main, you.guest) && !(paced && main.ending)));
  const isParty = paced || phase === 'over';
  // Those in a party look for the games first, and everybody else for the way in.
  const isInParty = isParty && me !== undefined;
  const howToPlay = <Button onClick={() => openSheet('rules')}>{core('rules.title')}</Button>;
  // The news is at the top, and what caused it may have been a tap far below.
  useTopOfPage(phase, number, me?.id, me?.away);
  return (
    <main class={classes('lobby', isInParty && 'in-party')}>
      <Header title={titleUnder(t('room.title', { code: room.code }), rules)} tab={summons?.tab} />
      <div class="lobby-now">
        {isSeated ? (
          <Button primary onClick={() => go(roomLink(room.code), { replace: true })}>
            {t(summons ? 'lobby.backTurn' : 'lobby.back')}
          </Button>
        ) : (
          <Sidelines />
        )}
        {lent && !isSeated && <LendButton table={lent} />}
        <ResumeButton />
        {phase === 'over' ? <Results /> : me && howToPlay}
      </div>
      {!isInParty && <Invitation />}
      <div class="lobby-rest">
        {!me && (
          <Button primary={!isParty} onClick={() => openSheet('name')}>
            {t('lobby.play')}
          </Button>
        )}
        {!me && <SeatRequest />}
        {(isParty || !isSeated) && <TableList />}
        {isParty ? <Standings /> : <GuestList />}
        <ConnectionHelp />
        {you.role && <HostControls />}
        <FormatDetails />
        {isParty && <GuestList />}
        <div class="stack">
          {me ? <OwnControls me={me} /> : howToPlay}
          {phase !== 'over' && earlier.length > 0 && (
            <Button onClick={() => openSheet('download')}>{party('download.title')}</Button>
          )}
          {clock && <p class="soft fine">{t('clocks.set', { clock: describeClock(clock) })}</p>}
          <LanguagePicker />
        </div>
      </div>
      {isInParty && <Invitation />}
      <DownloadSheet />
      <RulesSheet rules={rules} />
      <Sheet name="name" title={t(me ? 'me.rename' : 'lobby.play')}>
        <NameForm onDone={closeSheet} />
      </Sheet>
    </main>
  );
}
