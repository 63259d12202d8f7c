import type { VNode } from 'preact';
import { useSignal } from '../../base/signal';
import { titleUnder } from '../../game/rules/house-rules';
import { RulePictures } from '../../game/rules/RulePictures';
import { Header } from '../../ui/Header';
import { t } from '../../words/core';
import { ruleWords } from '../../words/rules';
import { series } from './series';

/** How to play, under the rules of the two-player game that it leads to. */
export function RulesScreen(): VNode {
  const { rules } = useSignal(series);
  return (
    <main class="rules-screen">
      <Header bold title={titleUnder(t('rules.title'), rules)} />
      <RulePictures rules={rules} />
      <a class="button primary" href="#/play">
        {ruleWords('rules.play')}
      </a>
    </main>
  );
}
