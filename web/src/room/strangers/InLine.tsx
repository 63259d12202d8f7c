import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { goBack } from '../../base/router';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Face, type Mood } from '../../ui/Face';
import { Header } from '../../ui/Header';
import { Icon } from '../../ui/Icon';
import { useDelay } from '../../ui/useDelay';
import { t as core } from '../../words/core';
import { t } from '../../words/strangers';
import { setUpBotGame } from './BotMeanwhile';
import { HowToWin } from './HowToWin';
import { isTrying } from './line';
import type { LiveSearch } from './useSearch';
import { Waited } from './Waited';
import './strangers.css';
import './in-line.css';

const ALONE_MS = 10_000;
const ONLOOKERS = [6, 5, 0, 3, 1, 9];

/** The wait for an opponent, or why there is none. */
export function InLine({ search }: { search: LiveSearch }): VNode {
  const { since, state, wasStoodUp } = search;
  const isLong = useIsLong(since);
  return (
    <main class={classes('strangers in-line', state === 'looking' && 'looking')}>
      <Header title={t('title')} />
      <section class="strangers-card">
        <Lookout mood={isTrying(state) ? 'smile' : 'wow'} />
        <div role="status">
          <h2>{t(state)}</h2>
          <p>{t(wasStoodUp && state === 'looking' ? 'stoodUp' : `${state}.help`)}</p>
        </div>
        {since !== null && <Waited since={since} />}
      </section>
      <HowToWin />
      <div class="stack strangers-actions">
        <div class="stack" aria-live="polite">
          {isLong && state !== 'unreachable' && <BotOffer search={search} />}
        </div>
        <WaysOn search={search} />
      </div>
    </main>
  );
}

function useIsLong(since: number | null): boolean {
  const [long, setLong] = useState<number | null>(null);
  const left = since === null ? null : since + ALONE_MS - performance.now();
  useDelay(left ?? 0, left === null ? null : () => setLong(since), [since]);
  return left !== null && (left <= 0 || long === since);
}

/** Snacks around the one who is not known yet. */
function Lookout({ mood }: { mood: Mood }): VNode {
  const onlookers = ONLOOKERS.map((character, place) => (
    <span key={character} class="onlooker" style={{ '--place': place }}>
      <Face character={character} mood={mood} />
    </span>
  ));
  return (
    <div class="lookout">
      {onlookers.slice(0, 3)}
      <span class="somebody">
        <Icon name="question" />
      </span>
      {onlookers.slice(3)}
    </div>
  );
}

function BotOffer({ search }: { search: LiveSearch }): VNode {
  function onClick(): void {
    setUpBotGame();
    search.playBot();
  }
  return (
    <button type="button" class="choice bot-offer" onClick={onClick}>
      <Face character="padron" mood="sly" />
      <span class="choice-words">
        {t('bot.offer')} <small>{t('bot.offerHelp')}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}

function WaysOn({ search: { state, start } }: { search: LiveSearch }): VNode {
  if (isTrying(state)) return <Button onClick={goBack}>{core('app.cancel')}</Button>;
  if (state !== 'closed') {
    return (
      <Button primary onClick={start}>
        {t(state === 'replaced' ? 'lookHere' : 'title')}
      </Button>
    );
  }
  return (
    <>
      <a class="button primary" href="#/invite">
        {t('closed.invite')}
      </a>
      <a class="button" href="#/bot">
        {t('closed.bot')}
      </a>
    </>
  );
}
