import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { AfterGame } from '../../game/menu/AfterGame';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { t } from '../../words/strangers';
import type { LiveTable } from '../connection/state';
import { playedAt } from '../table/useKeptGames';
import { nameOf } from '../visit/guests';
import { wantsRematch } from '../visit/rival';
import { useVisit } from '../visit/visit';

type News = 'gone' | 'away' | 'waiting' | 'wanted';

/** How a rematch stands, if there is anything to say. */
export function rematchNews(me: GuestView | undefined, rival: GuestView): News | null {
  if (rival.departure) return 'gone';
  if (!rival.present) return 'away';
  if (wantsRematch(me)) return 'waiting';
  return wantsRematch(rival) ? 'wanted' : null;
}

interface Props {
  table: LiveTable;
  rival: GuestView;
  onAnother: () => void;
}

/** The buttons under a finished game, and word of the opponent. */
export function Sequel({ table, rival, onAnother }: Props): VNode {
  const { room, me, connection } = useVisit();
  const news = rematchNews(me, rival);
  const isHere = news !== 'gone' && news !== 'away';
  const isAsked = wantsRematch(me);
  // A refusal can only mean that it was asked already, or that the table has moved on.
  const ask = (): unknown => connection.send({ type: 'rematch', game: table.at.game });
  return (
    <>
      <p class={classes('rematch-news', news)} aria-live="polite">
        {news && t(`rematch.${news}`, { name: nameOf(room, rival.id) })}
      </p>
      <AfterGame played={playedAt(room, table)}>
        <div class="row sequel">
          {news !== 'gone' && (
            <Button primary={isHere && !isAsked} disabled={isAsked} onClick={ask}>
              {t(isAsked ? 'rematch.asked' : 'rematch')}
            </Button>
          )}
          <Button primary={!isHere} onClick={onAnother}>
            {t('another')}
          </Button>
        </div>
      </AfterGame>
    </>
  );
}
