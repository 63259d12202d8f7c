import type { VNode } from 'preact';
import { t } from '../../words/room';
import { lobbyLink } from '../visit/places';
import { useVisit } from '../visit/visit';

export function LobbyButton(): VNode {
  const { room } = useVisit();
  return (
    <a class="button" href={lobbyLink(room.code)}>
      {t('game.lobby')}
    </a>
  );
}
