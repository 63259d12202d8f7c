import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { EarlierGamesSheet } from '../../game/record/EarlierGames';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { Sheet } from '../../ui/Sheet';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as core } from '../../words/core';
import { t } from '../../words/finale';
import { t as party } from '../../words/party';
import { FormatDetails } from '../party/formats';
import { Standings } from '../party/Standings';
import { teamScore } from '../party/score';
import { lobbyLink } from '../visit/places';
import { useVisit } from '../visit/visit';
import { AwardsSheet } from './AwardsSheet';
import { CardView } from './CardView';
import type { Card } from './cards';
import { Celebration } from './Podium';

/** The end of a party on a guest's phone: their card, with all else a tap further. */
export function CardScreen({ card }: { card: Card | undefined }): VNode {
  const { room, you } = useVisit();
  // A team's games are nobody's own.
  const hasGames = teamScore(room)?.seats.includes(you.guest ?? 0) ?? true;
  useTopOfPage();
  return (
    <main class="card-screen">
      <Header title={party('over.title')}>
        <a class="button" href={lobbyLink(room.code)}>
          {you.role ? t('card.host') : core('game.more')}
        </a>
      </Header>
      <CardView card={card}>
        <div class="row">
          <Button onClick={() => openSheet('standings')}>{party('standings.title')}</Button>
          <Button onClick={() => openSheet('awards')}>{t('awards.title')}</Button>
          {hasGames && <Button onClick={() => openSheet('earlier')}>{t('card.games')}</Button>}
        </div>
      </CardView>
      <Sheet name="standings" title={party('over.podium')}>
        <Celebration />
        <Standings />
        <FormatDetails />
      </Sheet>
      <AwardsSheet />
      <EarlierGamesSheet />
    </main>
  );
}
