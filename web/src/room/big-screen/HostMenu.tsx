import type { VNode } from 'preact';
import { closeSheet, openSheet, usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { useDelay } from '../../ui/useDelay';
import { t as party } from '../../words/party';
import { t as words } from '../../words/room';
import { t } from '../../words/screen';
import { lobbyLink } from '../visit/places';
import { beforeEnding } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';

/** A host who walks away must not leave the menu over the games. */
const FORGOTTEN_MS = 30_000;

/** What a host may need without leaving the show. All else is on the host's page. */
export function HostMenu(): VNode {
  const visit = useVisit();
  const { room, outlines, act } = visit;
  const { number, phase, paced } = room.party;
  const isOn = phase !== 'over' && !room.party.gathering && (outlines.length > 0 || paced);
  const { sheet, isAsking } = usePlace();
  useDelay(FORGOTTEN_MS, sheet === 'host' && !isAsking ? closeSheet : null, []);
  const closeIf = (isObeyed: boolean): unknown => isObeyed && closeSheet();
  const end = (): unknown =>
    askFirst(beforeEnding(visit), () => act({ type: 'end', party: number }).then(closeIf));
  return (
    <>
      <Button onClick={() => openSheet('host')}>{t('controls.host')}</Button>
      <RoomSheet name="host" title={t('controls.host')}>
        <div class="stack">
          {isOn && phase === 'playing' && (
            <Button onClick={() => act({ type: 'set_paused', paused: true }).then(closeIf)}>
              {party('host.pause')}
            </Button>
          )}
          {isOn && <Button onClick={end}>{party('host.end')}</Button>}
          <a class="button" href={lobbyLink(room.code)}>
            {words('lobby.hostTitle')}
          </a>
        </div>
      </RoomSheet>
    </>
  );
}
