import type { VNode } from 'preact';
import { useSignal } from '../../base/signal';
import { Diagram, type Scene } from '../../game/board/Diagram';
import { series } from '../../play/two-players/series';
import { currentParty } from '../../room/current-party';
import { CARDS_LINK, keptCards } from '../../room/finale/cards';
import { kept } from '../../room/one-phone/keeper/kept';
import { classes } from '../../ui/classes';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { useScreen } from '../../ui/useScreen';
import { t } from '../../words/core';
import { ROOMS_AT } from '../offline/rooms';
import './home.css';

const A_WIN: Scene = {
  pieces: { x: ['b2', 'd2', 'd4', 'b4'], o: ['a4', 'c3', 'e3', 'c2'] },
  goal: { shape: { kind: 'square', size: 3 }, squares: ['b2', 'd2', 'd4', 'b4'] },
};

export function Home(): VNode {
  const heading = useScreen(null);
  const isUnderWay = useSignal(series).moves.length > 0;
  const code = useSignal(currentParty);
  const { saved, isOver } = useSignal(kept);
  const hasCards = useSignal(keptCards).cards.length > 0;
  const twoPlayers = { href: '#/play', words: t(isUnderWay ? 'home.continue' : 'home.play') };
  const [first, second] =
    saved && !isOver
      ? [{ href: '#/party', words: t('home.ownParty') }, twoPlayers]
      : [twoPlayers, { href: '#/party', words: t('home.onePhone') }];
  return (
    <main class="home">
      <header>
        <LanguagePicker />
        <h1 ref={heading} tabIndex={-1}>
          {t('app.name')}
        </h1>
        <p class="soft">{t('home.tagline')}</p>
      </header>
      <div class="home-picture">
        <Diagram {...A_WIN} label={t('home.picture')} />
      </div>
      <nav class="stack">
        {code && (
          <a class="button primary" href={`#/room/${code}`}>
            {t('home.party', { code })}
          </a>
        )}
        <a class={classes('button', !code && 'primary')} href={first.href}>
          {first.words}
        </a>
        <div class="row">
          <a class="button" href={second.href}>
            {second.words}
          </a>
          <a class="button" href="#/bot">
            {t('home.bot')}
          </a>
        </div>
        {ROOMS_AT !== null && (
          <div class="row">
            <a class="button" href={`${ROOMS_AT}#/host`}>
              {t('home.host')}
            </a>
            <a class="button" href={`${ROOMS_AT}#/join`}>
              {t('home.join')}
            </a>
          </div>
        )}
        <div class="row">
          <a class="button" href="#/learn">
            {t('home.learn')}
          </a>
          <a class="button" href="#/puzzles">
            {t('home.puzzle')}
          </a>
        </div>
        <div class="home-links">
          {hasCards && <a href={CARDS_LINK}>{t('home.cards')}</a>}
          <a href="#/rules">{t('home.rules')}</a>
          <a href="#/guide">{t('home.guide')}</a>
          <a href="#/analysis">{t('home.analysis')}</a>
          <a href="#/print">{t('home.print')}</a>
        </div>
      </nav>
      <a class="home-licenses" href="licenses.txt" target="_blank" rel="noopener">
        {t('home.licenses')}
      </a>
    </main>
  );
}
