import type { VNode } from 'preact';
import type { Command } from '../../base/generated/party';
import { closeSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { askFirst } from '../../ui/question';
import { t as core } from '../../words/core';
import { t as lobby } from '../../words/lobby';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { isUnderWay } from '../party/PauseButton';
import { beforeEnding } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { hostKeyOf } from './HostSheets';
import { BigScreenLink } from './Invitation';
import { MenuGroup, SheetRow } from './MenuGroup';

/** What the host, or whoever stands in, may do, in named groups. It needs `HostSheets` nearby. */
export function HostControls(): VNode {
  const visit = useVisit();
  const { room, you, act } = visit;
  const mayRun = !you.withheld.party;
  return (
    <>
      {mayRun ? <PartyGroup /> : <p class="soft">{t('lobby.actingPlays')}</p>}
      <MenuGroup title={lobby('menu.guests')}>
        {mayRun && <SheetRow sheet="add" label={party('host.addGuest')} />}
        {mayRun && <SheetRow sheet="bot" label={party('host.addBot')} />}
        <Choice
          label={t('lobby.lock')}
          help={t('lobby.lockHelp')}
          checked={room.locked}
          onChange={(locked) => act({ type: 'set_locked', locked })}
        />
      </MenuGroup>
      <MenuGroup title={lobby('menu.games')}>
        <SheetRow sheet="house" label={core('house.title')} />
        <SheetRow sheet="clocks" label={t('clocks.title')} />
        {mayRun && (
          <Choice
            label={core('help.switch')}
            help={t('lobby.helpHelp')}
            checked={room.settings.help}
            onChange={(help) => act({ type: 'set_help', help })}
          />
        )}
      </MenuGroup>
      <MenuGroup title={lobby('menu.screens')}>
        <BigScreenLink />
        {hostKeyOf(visit) && <SheetRow sheet="key" label={t('key.title')} />}
      </MenuGroup>
    </>
  );
}

function PartyGroup(): VNode {
  const visit = useVisit();
  const { room, you, act } = visit;
  const { phase, number, gathering } = room.party;
  const isOn = isUnderWay(visit);
  const mayEnd = !you.withheld.tournament;

  async function send(command: Command): Promise<void> {
    if (await act(command)) closeSheet();
  }

  const paused = phase === 'playing';
  const end = (): unknown =>
    askFirst(beforeEnding(visit), () => send({ type: 'end', party: number }));

  return (
    <MenuGroup title={lobby('menu.party')}>
      {mayEnd && <SheetRow sheet="format" label={party('format.title')} />}
      {isOn && (
        <Button onClick={() => send({ type: 'set_paused', paused })}>
          {party(paused ? 'host.pause' : 'host.resume')}
        </Button>
      )}
      {!gathering && <SheetRow sheet="download" label={party('download.title')} />}
      {isOn && mayEnd && <Button onClick={end}>{party('host.end')}</Button>}
    </MenuGroup>
  );
}
