import type { VNode } from 'preact';
import { Header } from '../../ui/Header';
import { t } from '../../words/core';
import { USUAL_RULES } from './house-rules';
import { RulePictures } from './RulePictures';

export function RulesScreen(): VNode {
  return (
    <main class="rules-screen">
      <Header title={t('rules.title')} />
      <RulePictures rules={USUAL_RULES} />
      <a class="button primary" href="#/play">
        {t('rules.play')}
      </a>
    </main>
  );
}
