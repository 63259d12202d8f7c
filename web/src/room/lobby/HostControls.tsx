import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { LinkToShare } from '../../ui/LinkToShare';
import { Sheet } from '../../ui/Sheet';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { keysFor } from '../connection/keys';
import { PartyControls } from '../party/PartyControls';
import { hostUrl } from '../visit/address';
import { useVisit } from '../visit/visit';
import { QrCode } from '../widgets/QrCode';
import { ClockSheet } from './ClockSheet';
import './lobby.css';

/** The room's settings, for the host or whoever stands in. */
export function HostControls(): VNode {
  const { room, you, me, act } = useVisit();
  const hostKey = you.role === 'host' && keysFor(room.code).hostKey;
  const mayRun = !you.withheld.party;
  return (
    <section class="stack">
      <h2>{t('lobby.host')}</h2>
      {you.role === 'acting_host' && <p class="soft">{t('lobby.acting')}</p>}
      {!mayRun && <p class="soft">{t('lobby.actingPlays')}</p>}
      <div class="host-menu">
        {/* A host who plays at this device must stay in the room. */}
        <a class="button" href={`#/screen/${room.code}`} target={me && '_blank'}>
          {t('lobby.screen')}
        </a>
        {hostKey && <Button onClick={() => openSheet('key')}>{t('key.title')}</Button>}
        {mayRun && <PartyControls />}
        <Button onClick={() => openSheet('house')}>{core('house.title')}</Button>
        <Button onClick={() => openSheet('clocks')}>{t('clocks.title')}</Button>
        {mayRun && (
          <Choice
            label={core('help.switch')}
            help={t('lobby.helpHelp')}
            checked={room.settings.help}
            onChange={(help) => act({ type: 'set_help', help })}
          />
        )}
        <Choice
          label={t('lobby.lock')}
          help={t('lobby.lockHelp')}
          checked={room.locked}
          onChange={(locked) => act({ type: 'set_locked', locked })}
        />
      </div>
      <HouseRulesSheet
        rules={room.settings.rules}
        onChange={(rules) => act({ type: 'set_rules', rules })}
      />
      <ClockSheet hasLimit={room.party.paced} />
      {hostKey && (
        <Sheet name="key" title={t('key.title')}>
          <p>{t('key.warning')}</p>
          <details class="private">
            <summary>{t('key.reveal')}</summary>
            <QrCode text={hostUrl(room, hostKey)} label={t('key.qr')} />
            <LinkToShare label={t('key.link')} href={hostUrl(room, hostKey)} />
          </details>
        </Sheet>
      )}
    </section>
  );
}
