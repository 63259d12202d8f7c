import type { VNode } from 'preact';
import { Choice } from '../../ui/Choice';
import { t } from '../../words/room';
import { joinUrl } from '../visit/address';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';
import './invitation.css';

const LOCAL_TIPS = ['sameWifi', 'firewall', 'hotspot'] as const;

/** The sheet `trouble`: the usual reasons why a phone cannot join, and other addresses to try. */
export function TroubleSheet(): VNode {
  const { room, you, act } = useVisit();
  const tips = joinUrl(room).startsWith('http:') ? LOCAL_TIPS : [];
  return (
    <RoomSheet name="trouble" title={t('invite.trouble')}>
      <ul class="tips stack">
        {(['camera', ...tips] as const).map((tip) => (
          <li key={tip}>{t(`invite.${tip}`)}</li>
        ))}
      </ul>
      {you.addresses.length > 1 && (
        <fieldset class="stack">
          <legend>{t('address.title')}</legend>
          <p class="soft">{t('address.help')}</p>
          {you.addresses.map(({ url, kind, interface: name }) => (
            <Choice
              key={url}
              group="address"
              label={t(`address.${kind}`) || t('address.other')}
              help={[url, name].filter(Boolean).join(' · ')}
              checked={joinUrl(room).startsWith(`${url}/`)}
              onChange={() => act({ type: 'set_address', url })}
            />
          ))}
        </fieldset>
      )}
    </RoomSheet>
  );
}
