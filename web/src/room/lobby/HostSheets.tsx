import type { VNode } from 'preact';
import type { Token } from '../../base/generated/party';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { LinkToShare } from '../../ui/LinkToShare';
import { QrCode } from '../../ui/QrCode';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/room';
import { keysFor } from '../connection/keys';
import { BotSheet } from '../party/BotSheet';
import { DownloadSheet } from '../party/Downloads';
import { FormatSheet } from '../party/FormatSheet';
import { PhonelessSheet } from '../party/PhonelessSheet';
import { hostUrl } from '../visit/address';
import { useVisit, type Visit } from '../visit/visit';
import { ClockSheet } from './ClockSheet';
import './invitation.css';

export function hostKeyOf({ room, you }: Visit): Token | null {
  return you.role === 'host' ? keysFor(room.code).hostKey : null;
}

/** The sheets that `HostControls` opens. They stand apart, since it may be in a sheet itself. */
export function HostSheets(): VNode {
  const visit = useVisit();
  const { room, act } = visit;
  const hostKey = hostKeyOf(visit);
  return (
    <>
      <FormatSheet />
      <BotSheet />
      <PhonelessSheet />
      <DownloadSheet />
      <HouseRulesSheet
        rules={room.settings.rules}
        onChange={(rules) => act({ type: 'set_rules', rules })}
      />
      <ClockSheet hasLimit={room.party.paced || Boolean(room.party.gathering)} />
      {hostKey && (
        <Sheet name="key" title={t('key.title')}>
          <p>{t('key.warning')}</p>
          <details class="scannable">
            <summary>{t('key.reveal')}</summary>
            <QrCode text={hostUrl(room, hostKey)} label={t('key.qr')} />
            <LinkToShare label={t('key.link')} href={hostUrl(room, hostKey)} />
          </details>
        </Sheet>
      )}
    </>
  );
}
