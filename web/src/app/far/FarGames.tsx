import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayAt } from '../../base/days';
import { forgetLinkGame } from '../../play/by-link/summary';
import { forgetPair } from '../../room/visit/pairs';
import { Icon } from '../../ui/Icon';
import { askFirst } from '../../ui/question';
import { formatDay } from '../../words/dates';
import { t } from '../../words/far';
import { CardLink } from '../home/CardLink';
import { type FarGame, farGames } from '../home/far-games';
import { useSteadyCards } from '../home/useSteadyCards';

function removalOf({ opponent }: FarGame): string {
  return opponent ? t('remove', { name: opponent }) : t('removeInvitation');
}

/** All of this browser's games by link and rooms for two. */
export function FarGames(): VNode | null {
  // A card that goes by itself keeps its place. One that is taken away must not.
  const [removed, setRemoved] = useState<string[]>([]);
  const live = farGames();
  const kept = live.map(({ id }) => id);
  const games = useSteadyCards(live).filter(({ id }) => kept.includes(id) || !removed.includes(id));
  if (games.length === 0) return null;

  function remove(game: FarGame): void {
    const { id, kind } = game;
    const question = {
      title: removalOf(game),
      text: t(`remove.${kind}`),
      action: t('remove.action'),
    };
    askFirst(kept.includes(id) ? question : null, () => {
      (kind === 'link' ? forgetLinkGame : forgetPair)(id);
      setRemoved((before) => [...before, id]);
    });
  }

  return (
    <section class="far-games">
      <h2 class="caption-line">{t('games')}</h2>
      <ul class="stack">
        {games.map((game) => (
          <li key={game.id}>
            <CardLink card={game}>
              <small class="one-line">
                {t('since', { way: t(game.kind), day: formatDay(dayAt(game.time), 'short') })}
              </small>
            </CardLink>
            <button
              type="button"
              class="icon-button"
              aria-label={removalOf(game)}
              onClick={() => remove(game)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
