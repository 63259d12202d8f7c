import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Diagram, type Scene } from '../../game/board/Diagram';
import { lazySheets } from '../../game/trouble/lazy-sheets';
import { useBotSummary } from '../../play/bots/summary';
import { useJudgedSeries } from '../../play/two-players/under-way';
import { CARDS_LINK, keptCards } from '../../room/finale/cards';
import { Button } from '../../ui/Button';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { useScreen } from '../../ui/useScreen';
import { t } from '../../words/core';
import { ROOMS_AT } from '../offline/rooms';
import { farGames, isAlive } from './far-games';
import { ProgressChip } from './ProgressChip';
import { Tiles } from './Tiles';
import { useSteadyCards } from './useSteadyCards';
import { MOST_SHOWN, WaitingCards } from './WaitingCards';
import { whatIsWaiting } from './waiting';
import './home.css';

const HomeSheets = lazySheets(() => import('./HomeSheets').then((it) => it.HomeSheets));

const A_WIN: Scene = {
  pieces: { x: ['b2', 'd2', 'd4', 'b4'], o: ['a4', 'c3', 'e3', 'c2'] },
  goal: { shape: { kind: 'square', size: 3 }, squares: ['b2', 'd2', 'd4', 'b4'] },
};

export function Home(): VNode {
  const heading = useScreen(null);
  useJudgedSeries();
  const bots = useBotSummary();
  const far = farGames().filter(isAlive);
  const waiting = useSteadyCards(whatIsWaiting(bots, far));
  const hasCards = useSignal(keptCards).cards.length > 0;
  return (
    <main class="home" data-cards={Math.min(waiting.length, MOST_SHOWN + 1)}>
      <header>
        <h1 ref={heading} tabIndex={-1}>
          {t('app.name')}
        </h1>
        <ProgressChip />
        {waiting.length === 0 && <p class="soft">{t('home.tagline')}</p>}
      </header>
      <div class="home-now">
        <WaitingCards cards={waiting} />
        <a class="home-play" href="#/play">
          <Diagram {...A_WIN} />
          <span>
            <strong>{t('home.play')}</strong> {t('home.playHelp')}
          </span>
        </a>
      </div>
      <div class="home-ways">
        <Tiles bots={bots} farWaiting={far.filter(({ isIdle }) => !isIdle).length} />
        <div class="row">
          {ROOMS_AT !== null && (
            <a class="button" href={`${ROOMS_AT}#/join`}>
              {t('home.join')}
            </a>
          )}
          <Button onClick={() => openSheet('learn')}>{t('home.learnSheet')}</Button>
        </div>
      </div>
      <footer>
        <a href="#/rules">{t('game.rules')}</a>
        <a href="#/print">{t('home.print')}</a>
        {hasCards && <a href={CARDS_LINK}>{t('home.cards')}</a>}
        <LanguagePicker />
        <a href="#/about">{t('home.about')}</a>
      </footer>
      <HomeSheets cards={waiting} />
    </main>
  );
}
