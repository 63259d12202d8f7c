import type { VNode } from 'preact';
import { useSignal } from '../../base/signal';
import { drills } from '../../game/progress/drills';
import { Face } from '../../ui/Face';
import { Header } from '../../ui/Header';
import { t } from '../../words/drills';
import { daysUntil } from './round';

/** The end of a sitting, or of one that had nothing in it. */
export function Done({ results }: { results: boolean[] }): VNode {
  const count = daysUntil(useSignal(drills).drills);
  const [right, total] = [results.filter(Boolean).length, results.length];
  return (
    <main class="drills-done">
      <Header title={t('title')} />
      <div>
        <Face character="padron" mood={right > 0 && 2 * right >= total ? 'joy' : 'smile'} />
        <h2>{t(total > 0 ? 'done.title' : 'none.title')}</h2>
        <p>
          {total > 0 ? t('done.score', { right, total }) : t('none.text')}{' '}
          {count !== null && count > 0 && t('later', { count })}
        </p>
      </div>
      <div class="stack">
        <a class="button primary" href="#/bot?level=padron">
          {t('play')}
        </a>
        <a class="button" href="#/progress">
          {t('progress')}
        </a>
      </div>
    </main>
  );
}
