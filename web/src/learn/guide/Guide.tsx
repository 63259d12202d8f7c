import type { VNode } from 'preact';
import { Header } from '../../ui/Header';
import { t } from '../../words/guide';
import { DOUBLE_THREATS } from './boards';
import { FairRules } from './FairRules';
import { LiveBoard } from './LiveBoard';
import './guide.css';

/** A short strategy guide, on boards that can be played. */
export function Guide(): VNode {
  return (
    <main class="guide">
      <Header title={t('title')} />
      <section class="guide-pair">
        <div class="stack">
          <h2>{t('center.title')}</h2>
          <p>{t('center.shapes')}</p>
          <p>{t('center.values')}</p>
          <p class="soft">{t('intro')}</p>
        </div>
        <LiveBoard name={t('center.title')} showsValues />
      </section>
      <section class="stack">
        <h2>{t('double.title')}</h2>
        <p>{t('double.text')}</p>
        <div class="guide-boards">
          {DOUBLE_THREATS.map(([name, start]) => (
            <div key={name}>
              <h3>{t(`${name}.title`)}</h3>
              <p>{t(`${name}.text`)}</p>
              <LiveBoard name={t(`${name}.title`)} start={start} />
            </div>
          ))}
        </div>
      </section>
      <section class="guide-pair">
        <div class="stack">
          <h2>{t('fair.title')}</h2>
          <p>{t('fair.text')}</p>
          <p class="soft">{t('fair.more')}</p>
        </div>
        <FairRules />
      </section>
      <a class="button primary" href="#/puzzles/practice">
        {t('puzzles')}
      </a>
    </main>
  );
}
